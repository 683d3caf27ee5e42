import { after } from "../../base/core/game";
import { ok, refuse } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { isStanding, standing, withFigure } from "./figures";
import { canEnter, isInZone, terrainAt } from "./map";
import { isSame, type Square } from "./square";
import { beginRound } from "./turns";
import type { Figure, Outcome, Standing, State, Verdict } from "./types";

/** The figure, if it may be deployed where it is said to stand (G2). */
export function planPlace(state: State, figure: Standing): Verdict<Standing> {
  const { at, side } = figure;
  return canEnter(state.map, at) && !isInZone(state.map, side, at)
    ? refuse({ code: "outside-zone", side })
    : planRoom(state, figure);
}

/** The figure, if the square where it is said to stand is open and free. */
export function planRoom(state: State, figure: Standing): Verdict<Standing> {
  const { at, id } = figure;
  if (!canEnter(state.map, at)) return refuse({ code: "cannot-enter", terrain: terrainAt(state.map, at) });
  const other = standing(state).find((each) => each.id !== id && isSame(each.at, at));
  return other ? refuse({ code: "occupied", figure: other.id }) : ok(figure);
}

export function deploy(state: State, side: Side, places: Readonly<Record<string, Square>>): Verdict {
  const moved: Standing[] = [];
  for (const [id, at] of Object.entries(places)) {
    const figure = state.figures.find((each) => each.id === id);
    if (!figure) return refuse({ code: "no-such-figure", figure: id });
    if (figure.side !== side) return refuse({ code: "not-your-figure", figure: id, side });
    moved.push({ ...figure, at });
  }
  // All are put down before any is checked, so that two can swap places.
  const placed = moved.reduce(withFigure, state);
  return (
    moved.map((figure) => planPlace(placed, figure)).find((plan) => !plan.ok) ??
    ok({ state: placed, events: [] })
  );
}

export function undeployed({ figures }: State, side: Side): Figure[] {
  return figures.filter((figure) => figure.side === side && !isStanding(figure));
}

export function confirmDeployment(state: State, side: Side): Verdict {
  const figures = undeployed(state, side).map(({ id }) => id);
  if (figures.length > 0) return refuse({ code: "not-deployed", figures });
  const next: Outcome =
    side === "A"
      ? { state: { ...state, step: { kind: "deploy", side: "B" } }, events: [] }
      : beginRound(state);
  return ok(after([{ kind: "deployed", side }], next));
}

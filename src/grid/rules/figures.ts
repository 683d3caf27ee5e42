import { must, ok, refuse } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { isSame, type Square } from "./square";
import type { Figure, Standing, State, Verdict } from "./types";

export function isStanding(figure: Figure): figure is Standing {
  return figure.at !== null;
}

export function standing({ figures }: State, side?: Side): Standing[] {
  return figures.filter(isStanding).filter((figure) => side === undefined || figure.side === side);
}

export function ready(state: State, side: Side): Standing[] {
  return standing(state, side).filter((figure) => !figure.activated);
}

export function figureAt({ figures }: State, square: Square): Standing | undefined {
  return figures.find((figure): figure is Standing => isStanding(figure) && isSame(figure.at, square));
}

/** For an id that came from the state. */
export function figureOf({ figures }: State, id: string): Figure {
  return must(
    figures.find((figure) => figure.id === id),
    "figure",
  );
}

/** For an id that came from a command. */
export function findStanding({ figures }: State, id: string): Verdict<Standing> {
  const figure = figures.find((each) => each.id === id);
  if (!figure) return refuse({ code: "no-such-figure", figure: id });
  return isStanding(figure) ? ok(figure) : refuse({ code: "slain", figure: id });
}

export function withFigure(state: State, changed: Figure): State {
  return { ...state, figures: state.figures.map((figure) => (figure.id === changed.id ? changed : figure)) };
}

import { must, ok, refuse } from "../../base/core/result";
import { opponent, perSide, type Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { boxHolds, overlaps } from "../../base/geometry/shape";
import { EDGES, OPPOSITE, zoneOf, type Edge } from "./board";
import { radiusOf } from "./classes";
import type { Event } from "./event";
import { baseOf, isStanding, standing, withFighter } from "./fighters";
import { after, happened, type Verdict } from "./outcome";
import { beginRound } from "./round";
import { placingStep, planShrine, sitesFor } from "./shrines";
import type { Fighter, Standing, State, Step } from "./state";
import { impassableAt } from "./terrain";

/** M8 and H7. */
export function placeShrine(state: State, side: Side, at: Point): Verdict {
  const shrine = planShrine(state, at);
  if (!shrine.ok) return shrine;
  const sites = sitesFor(state, at);
  const placed = { ...state, shrines: [...state.shrines, ...sites] };
  return ok(
    happened(
      { ...placed, step: placingStep(placed, opponent(side), side) },
      ...sites.map((site, n): Event => ({
        kind: "shrine-placed",
        side,
        shrine: shrine.value.number + n,
        at: site,
      })),
    ),
  );
}

export function pickEdge(state: State, side: Side, edge: Edge): Verdict {
  if (!EDGES.includes(edge)) return refuse({ code: "no-such-edge" });
  const edges = perSide((each) => (each === side ? edge : OPPOSITE[edge]));
  // Missions are picked once the edges are known (S1).
  const step: Step =
    state.options.missions === "none"
      ? { kind: "deploy", side }
      : { kind: "missions", side: "A", deploysFirst: side };
  return ok(happened({ ...state, edges, step }, { kind: "edge-picked", side, edge }));
}

/** The fighter, if it may be deployed where it is said to stand (M9). */
export function planPlace(state: State, fighter: Standing): Verdict<Standing> {
  const edge = must(state.edges, "edges")[fighter.side];
  return boxHolds(zoneOf(edge, state.options), fighter.at, radiusOf(fighter))
    ? planRoom(state, fighter)
    : refuse({ code: "outside-zone", fighter: fighter.id, edge });
}

/** The fighter, if its base overlaps nothing where it is said to stand. */
export function planRoom(state: State, fighter: Standing): Verdict<Standing> {
  const radius = radiusOf(fighter);
  const piece = impassableAt(state.terrain, fighter.at, radius);
  if (piece) return refuse({ code: "overlaps", fighter: fighter.id, obstacle: { piece } });
  const other = standing(state).find(
    (each) => each.id !== fighter.id && overlaps(baseOf(each), fighter.at, radius),
  );
  return other
    ? refuse({ code: "overlaps", fighter: fighter.id, obstacle: { fighter: other.id } })
    : ok(fighter);
}

export function deploy(state: State, side: Side, places: Readonly<Record<string, Point>>): Verdict {
  const moved: Standing[] = [];
  for (const [id, at] of Object.entries(places)) {
    const fighter = state.fighters.find((each) => each.id === id);
    if (!fighter) return refuse({ code: "no-such-fighter", fighter: id });
    if (fighter.side !== side) return refuse({ code: "not-your-fighter", fighter: id, side });
    moved.push({ ...fighter, at });
  }
  // All are put down before any is checked, so that two can swap places.
  const placed = moved.reduce(withFighter, state);
  for (const fighter of moved) {
    const verdict = planPlace(placed, fighter);
    if (!verdict.ok) return verdict;
  }
  return ok(happened(placed));
}

export function undeployed(state: State, side: Side): Fighter[] {
  return state.fighters.filter((fighter) => fighter.side === side && !isStanding(fighter));
}

export function confirmDeployment(state: State, side: Side): Verdict {
  const waiting = undeployed(state, side);
  if (waiting.length > 0) return refuse({ code: "not-deployed", fighters: waiting.map(({ id }) => id) });
  const other = opponent(side);
  const next =
    undeployed(state, other).length > 0
      ? happened({ ...state, step: { kind: "deploy", side: other } })
      : beginRound(state);
  return ok(after({ kind: "deployed", side }, next));
}

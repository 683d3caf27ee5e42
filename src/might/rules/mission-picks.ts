import { must, ok, refuse } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { within } from "../../base/geometry/point";
import { MISSION_NAMES, missionsFrom, type MissionPick } from "../missions/mission";
import { depthFrom } from "./board";
import type { Event } from "./event";
import { happened, type Verdict } from "./outcome";
import { shrinesOf } from "./shrines";
import type { State, StepOf } from "./state";

export const SECRET_MISSIONS = 2;
/** How far a landing zone's marker must be from the attacker's own edge (S14). */
export const LANDING_DEPTH = 12;

/** How many missions a side may pick (S1). */
export function picksAllowed({ options }: State): { readonly least: number; readonly most: number } {
  return options.missions === "themed"
    ? { least: 1, most: MISSION_NAMES.length }
    : { least: SECRET_MISSIONS, most: SECRET_MISSIONS };
}

/** The markers that the side may note for Claim LZ. The central one always qualifies. */
export function landingMarkers(state: State, side: Side): number[] {
  const edge = must(state.edges, "edges")[side];
  return shrinesOf(state)
    .filter(({ at }) => within(LANDING_DEPTH, depthFrom(edge, at)))
    .map(({ number }) => number);
}

/** The first pick is the primary. A picks, then B, and then deployment begins. */
export function pickMissions(state: State, step: StepOf<"missions">, picks: readonly MissionPick[]): Verdict {
  const { side, deploysFirst } = step;
  const { least, most } = picksAllowed(state);
  const names = picks.map(({ name }) => name);
  const different =
    new Set(names).size === names.length && names.every((name) => MISSION_NAMES.includes(name));
  if (!different || picks.length < least || picks.length > most)
    return refuse({ code: "bad-missions", least, most });
  const markers = landingMarkers(state, side);
  if (picks.some(({ name, marker }) => name === "claim-lz" && !markers.includes(marker ?? 0)))
    return refuse({ code: "bad-landing-marker", markers });

  const open = state.options.missions === "themed";
  const event: Event = { kind: "missions-picked", side, picks: open ? picks : null };
  return ok(
    happened(
      {
        ...state,
        missions: [...state.missions, ...missionsFrom(picks, side, open)],
        step: side === "A" ? { ...step, side: "B" } : { kind: "deploy", side: deploysFirst },
      },
      event,
    ),
  );
}

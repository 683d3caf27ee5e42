import type { Colour } from "../../../base/core/colours";
import type { Level } from "../../../base/core/level";
import { must } from "../../../base/core/result";
import { perSide, type PerSide, type Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { play, startMatch, stateOf, type Match } from "../../../base/match/match";
import { withSeats, type Seats } from "../../../base/match/seats";
import type { MissionPick } from "../../missions/mission";
import type { ClassName } from "../../rules/classes";
import type { Command } from "../../rules/command";
import { might, type Might } from "../../rules/game";
import { defaultOptions, type Options } from "../../rules/options";
import { undeployed } from "../../rules/set-up";
import type { Setup, State } from "../../rules/state";
import type { Battlefield } from "../../rules/terrain";
import type { Recruit } from "../../rules/warband";
import type { Feat } from "./feats";

export const PLAYER: Side = "A";
export const ENEMY: Side = "B";

type Spot = readonly [x: number, y: number];

interface Posted {
  readonly recruit: Recruit;
  /** Null where the sides deploy for themselves. */
  readonly at: Spot | null;
}

/** One battle of the ladder. The player is side A, in the south unless the edge is theirs to pick. */
export interface Rung {
  /** Saved games and stars hold it, so it may never change. */
  readonly id: string;
  readonly title: string;
  readonly story: string;
  readonly idea: { readonly name: string; readonly advice: string; readonly rule: string };
  readonly level: Level;
  /** Where they differ from the author's. */
  readonly options: Partial<Options>;
  readonly battlefield: Battlefield;
  /** After the first, which is at the centre. */
  readonly shrines: readonly Spot[];
  readonly missions?: PerSide<readonly MissionPick[]>;
  readonly company: readonly Posted[];
  readonly enemy: { readonly name: string; readonly colour: Colour; readonly fighters: readonly Posted[] };
  /** Each adds a star to a win. */
  readonly feats: readonly [Feat, Feat];
}

/** A kind of fighter, which then gives one of so much Might at each spot, or one to be deployed if there is none. */
export function troop(name: string, kind: ClassName, icon: string) {
  return (points: number, ...spots: readonly Spot[]): Posted[] =>
    (spots.length > 0 ? spots : [null]).map((at) => ({
      recruit: { name, class: kind, might: points, icon },
      at,
    }));
}

export function setupOf({ options, missions, battlefield, company, enemy }: Rung): Setup {
  const recruits = (posted: readonly Posted[]): Recruit[] => posted.map(({ recruit }) => recruit);
  return {
    options: { ...defaultOptions(missions ? "themed" : "none"), ...options },
    battlefield,
    players: { A: "", B: "" },
    warbands: {
      A: { name: "Lantern Company", colour: "orange", fighters: recruits(company) },
      B: { ...enemy, fighters: recruits(enemy.fighters) },
    },
  };
}

export function seatsFor({ level }: Rung): Seats {
  return perSide((side) => (side === ENEMY ? level : null));
}

function pointAt(spot: Spot | null | undefined): Point {
  const [x, y] = must(spot, "spot");
  return { x, y };
}

/** Null once the players take over. */
function scripted(rung: Rung, state: State): Command | null {
  const { step } = state;
  if (state.round > 0) return null;
  switch (step.kind) {
    case "shrine":
      return { kind: "place-shrine", at: pointAt(rung.shrines[state.shrines.length - 1]) };
    case "edge":
      if (rung.company.some(({ at }) => at === null)) return null;
      return { kind: "pick-edge", edge: step.side === PLAYER ? "south" : "north" };
    case "missions":
      return { kind: "pick-missions", picks: must(rung.missions, "missions")[step.side] };
    case "deploy": {
      const posted = step.side === PLAYER ? rung.company : rung.enemy.fighters;
      const places = undeployed(state, step.side).map(({ id }, n) => [id, pointAt(posted[n]?.at)] as const);
      return places.length > 0
        ? { kind: "deploy", places: Object.fromEntries(places) }
        : { kind: "confirm-deployment" };
    }
    default:
      return { kind: "roll-off" };
  }
}

/** The rung's battle, set up and seated. `fresh` is asked again until any choice of edge falls to the player. */
export function battleOn(
  rung: Rung,
  fresh: () => { readonly id: string; readonly seed: number },
): Match<Might> {
  for (;;) {
    let reached = startMatch(might, setupOf(rung), fresh());
    while (reached.ok) {
      const command = scripted(rung, stateOf(reached.value));
      if (!command) break;
      reached = play(might, reached.value, command, true);
    }
    if (!reached.ok) throw new Error(`${rung.title} can't be set up: ${JSON.stringify(reached.refusal)}`);
    if (might.pending(stateOf(reached.value)).side === ENEMY) continue;
    const { record, moments } = withSeats(reached.value, seatsFor(rung));
    return { record: { ...record, battle: rung.id }, moments };
  }
}

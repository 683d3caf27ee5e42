import { bestOf, type Decision } from "../../../base/core/bot";
import type { Random } from "../../../base/core/dice";
import { must } from "../../../base/core/result";
import { opponent, type Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { deploymentFor, edgeFor } from "../../content/placing";
import { leadersOf } from "../../missions/field";
import { missionsWithin, type MissionName, type MissionPick } from "../../missions/mission";
import { depthFrom } from "../../rules/board";
import { fighterOf, gapTo, standing } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { lootable, markable } from "../../rules/mission-moments";
import { landingMarkers, SECRET_MISSIONS } from "../../rules/mission-picks";
import { shrinesOf } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { placeShrine } from "./siting";

/** About what each mission gains its attacker over its defender. Chance is added so that it can't be read. */
const PROMISE: Readonly<Record<MissionName, number>> = {
  "claim-lz": 6,
  sabotage: 4,
  "hold-out": 5,
  "no-quarter": 2,
  looters: 1,
  assassination: 1,
};

function pickMissions(state: State, side: Side, random: Random): MissionPick[] {
  const edge = must(state.edges, "edges")[side];
  const nearest = bestOf(
    landingMarkers(state, side),
    (number) => -depthFrom(edge, must(state.shrines[number - 1], "shrine")),
  );
  return missionsWithin(state.options.rounds)
    .map((name) => ({ name, promise: PROMISE[name] + 4 * random() }))
    .sort((one, other) => other.promise - one.promise)
    .slice(0, SECRET_MISSIONS)
    .map(({ name }) => (name === "claim-lz" ? { name, marker: must(nearest, "marker") } : { name }));
}

/** A leader that survives pays the defender, so only those likely to fall are marked. */
function marks(state: State, side: Side): string[] {
  const { rounds } = state.options;
  const roundsLeft = rounds - state.round;
  const leaders = leadersOf(state.fighters, opponent(side));
  return markable(state, side).filter((id) => {
    const command = leaders.find(({ unit }) => unit.id === id)?.command ?? 0;
    const falls = 1 / (1 + fighterOf(state, id).might / (2 * (roundsLeft + 1)));
    return falls * command > (1 - falls / 2) * Math.min(command, roundsLeft);
  });
}

/** A marker that is left can be scored again, so only those that the enemy is about to take are looted. */
function loot(state: State, side: Side): number[] {
  const near = (each: Side, at: Point, inches: number): number =>
    standing(state, each).reduce(
      (sum, fighter) => sum + (gapTo(fighter, at) <= inches ? fighter.might : 0),
      0,
    );
  const { shrineReach } = state.options;
  return shrinesOf(state)
    .filter(({ number }) => lootable(state, side).includes(number))
    .filter(({ at }) => near(opponent(side), at, shrineReach + 6) > near(side, at, shrineReach + 2))
    .map(({ number }) => number);
}

/** The choices of set-up and of missions; null at any other step. */
export function prepare(state: State, side: Side, random: Random): Decision<Might> | null {
  switch (state.step.kind) {
    case "shrine":
      return placeShrine(state, side, random);
    case "edge":
      return {
        commands: [{ kind: "pick-edge", edge: edgeFor(state, random) }],
        why: ["would rather have the edge with the best share of shrines"],
      };
    case "missions":
      return { commands: [{ kind: "pick-missions", picks: pickMissions(state, side, random) }] };
    case "deploy":
      return {
        commands: [
          { kind: "deploy", places: deploymentFor(state, side, random) },
          { kind: "confirm-deployment" },
        ],
      };
    case "mark":
      return {
        commands: [{ kind: "mark", fighters: marks(state, side) }],
        why: ["will mark only leaders that are likely to be killed"],
      };
    case "loot":
      return {
        commands: [{ kind: "loot", markers: loot(state, side) }],
        why: ["will loot only shrines that are likely to be lost anyway"],
      };
    default:
      return null;
  }
}

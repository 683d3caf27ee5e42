import { bestOf } from "../../../base/core/bot";
import type { Random } from "../../../base/core/dice";
import type { Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import { opponent, type Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { deploymentFor } from "../../content/placing";
import { BOARD_SIZE, fromEdge } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { fighterOf, gapBetween, standing, withFighter } from "../../rules/fighters";
import { beginRound } from "../../rules/round";
import { planPlace, undeployed } from "../../rules/set-up";
import type { Standing, State } from "../../rules/state";
import { betweenShrines } from "../scorer/spots";
import type { Ranked } from "./activating";
import { worthOf, type Glance } from "./glance";

const TRIES = 20;
/** A fighter that is hemmed in wastes its first actions. */
const ELBOW_ROOM = 0.4;

/** With any side that is still to deploy in the usual line. */
export function linedUp(state: State, side: Side, random: Random): State {
  return [side, opponent(side)].reduce((table, each) => {
    if (undeployed(table, each).length === 0) return table;
    return Object.entries(deploymentFor(table, each, random)).reduce(
      (placed, [id, at]) => withFighter(placed, { ...fighterOf(placed, id), at }),
      table,
    );
  }, state);
}

export function atRoundOne(glance: Glance, table: State): Outlook {
  return glance(beginRound(table).state);
}

/** Legal places at random, mostly near the front, and those between two shrines. */
export function placesToTry(state: State, fighter: Standing, tries: number, random: Random): Standing[] {
  const edge = must(state.edges, "edges")[fighter.side];
  const friends = standing(state, fighter.side).filter(({ id }) => id !== fighter.id);
  const radius = radiusOf(fighter);
  const front = state.options.deployDepth - radius;
  const anywhere = (): Point =>
    fromEdge(
      edge,
      radius + random() * (BOARD_SIZE - 2 * radius),
      front - random() * random() * (front - radius),
    );
  return [...Array.from({ length: tries }, anywhere), ...betweenShrines(state, fighter)]
    .map((at) => ({ ...fighter, at }))
    .filter(
      (spot) => planPlace(state, spot).ok && friends.every((friend) => gapBetween(spot, friend) > ELBOW_ROOM),
    );
}

export function deployCommands(table: State, side: Side): Ranked["commands"] {
  const places = Object.fromEntries(standing(table, side).map(({ id, at }) => [id, at]));
  return [{ kind: "deploy", places }, { kind: "confirm-deployment" }];
}

/** Begins with the usual line, and moves one fighter after another to where round 1 looks best. */
export function deployChoice(
  glance: Glance,
  state: State,
  side: Side,
  passes: number,
  random: Random,
): Ranked {
  const cleared = standing(state, side).reduce(
    (table, each) => withFighter(table, { ...each, at: null }),
    state,
  );
  let table = linedUp(cleared, side, random);
  for (let pass = 0; pass < passes; pass++) {
    for (const fighter of standing(table, side)) {
      const tables = [fighter, ...placesToTry(table, fighter, TRIES, random)].map((spot) =>
        withFighter(table, spot),
      );
      table = must(
        bestOf(tables, (each) => worthOf(atRoundOne(glance, each))),
        "place",
      );
    }
  }
  const outlook = atRoundOne(glance, table);
  return { commands: deployCommands(table, side), outlook, worth: worthOf(outlook) };
}

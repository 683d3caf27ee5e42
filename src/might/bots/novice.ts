import { bestOf, type Bot, type Decision } from "../../base/core/bot";
import { pick, type Random } from "../../base/core/dice";
import { opponent, type Side } from "../../base/core/side";
import { distance, towards, type Point } from "../../base/geometry/point";
import { frontLine } from "../content/placing";
import { randomMissions } from "../content/random-missions";
import { actionsLeft, planDefend, turnOf, type Turn } from "../rules/activation";
import { BOARD_SIZE, EDGES } from "../rules/board";
import { radiusOf } from "../rules/classes";
import type { Command } from "../rules/command";
import { gapBetween, gapTo, ready, standing } from "../rules/fighters";
import type { Might } from "../rules/game";
import { markable } from "../rules/mission-moments";
import { inchesFor, type Move } from "../rules/movement";
import { anySite } from "../rules/room";
import { planShrine, reaches, shrineReachOf, shrinesOf, type Shrine } from "../rules/shrines";
import type { Standing, State } from "../rules/state";
import { attacksOpen } from "../rules/targets";
import { waysFor } from "./scorer/ways";

// The yardstick against which the other levels are measured. It must not be improved.

function randomShrine(state: State, random: Random): Point {
  const legal = (at: Point): boolean => planShrine(state, at).ok;
  const tries = Array.from({ length: 40 }, () => ({ x: random() * BOARD_SIZE, y: random() * BOARD_SIZE }));
  return tries.find(legal) ?? anySite(state);
}

/** The nearest shrine that its side doesn't yet reach and to which it is its side's nearest fighter. */
function errandOf(state: State, fighter: Standing): Shrine | undefined {
  if (state.round >= state.options.rounds) return undefined;
  const friends = standing(state, fighter.side);
  const errands = shrinesOf(state).filter(
    (shrine) =>
      !friends.some((friend) => reaches(state, friend, shrine)) &&
      bestOf(friends, (friend) => -gapTo(friend, shrine.at))?.id === fighter.id,
  );
  return bestOf(errands, (shrine) => -gapTo(fighter, shrine.at));
}

function holdsAlone(state: State, fighter: Standing): boolean {
  const others = standing(state, fighter.side).filter(({ id }) => id !== fighter.id);
  return shrinesOf(state).some(
    (shrine) => reaches(state, fighter, shrine) && !others.some((other) => reaches(state, other, shrine)),
  );
}

/** Towards the enemy, an action at a time, until there is a target. */
function advance(state: State, turn: Turn, enemy: Standing): Move | null {
  const { fighter, activation } = turn;
  const goal = towards(enemy.at, fighter.at, radiusOf(enemy) + radiusOf(fighter));
  const way = waysFor(state, turn, true);
  for (let actions = 1; actions < actionsLeft(activation); actions++) {
    const move = way(goal, inchesFor(state, turn, actions));
    if (move && attacksOpen(state, move.turn).length > 0) return move;
  }
  return way(goal);
}

function walk(state: State, turn: Turn): { move: Move | null; why: Decision<Might>["why"] } {
  const { fighter } = turn;
  const shrine = errandOf(state, fighter);
  if (shrine) {
    const edge = shrineReachOf(state, fighter.side) + radiusOf(fighter) - 0.01;
    const goal = towards(shrine.at, fighter.at, Math.min(edge, distance(shrine.at, fighter.at)));
    return {
      move: waysFor(state, turn, true)(goal),
      why: [`makes for shrine ${shrine.number}, which its side doesn't hold`],
    };
  }
  const enemy = bestOf(standing(state, opponent(fighter.side)), (each) => -gapBetween(fighter, each));
  if (!enemy || holdsAlone(state, fighter) || attacksOpen(state, turn).length > 0)
    return { move: null, why: undefined };
  return { move: advance(state, turn, enemy), why: ["heads for the closest enemy, ", { who: enemy.id }] };
}

function act(state: State, turn: Turn): Decision<Might> {
  if (turn.activation.spent > 0) return { commands: [{ kind: "end" }] };
  const { move, why } = walk(state, turn);
  const after = move?.turn ?? turn;
  const dice = actionsLeft(after.activation);
  const [attack] = dice > 0 ? attacksOpen(state, after) : [];
  const last: Command = attack
    ? { kind: "attack", target: attack.target, dice }
    : { kind: planDefend(state, after).ok ? "defend" : "end" };
  if (move) return { commands: [{ kind: "move", path: move.path.slice(1) }, last], why };
  return { commands: [last] };
}

function commandsFor(state: State, side: Side, random: Random): Command[] {
  switch (state.step.kind) {
    case "shrine":
      return [{ kind: "place-shrine", at: randomShrine(state, random) }];
    case "edge":
      return [{ kind: "pick-edge", edge: pick(EDGES, random) }];
    case "missions":
      return [{ kind: "pick-missions", picks: randomMissions(state, side, random) }];
    case "deploy":
      return [{ kind: "deploy", places: frontLine(state, side) }, { kind: "confirm-deployment" }];
    case "mark":
      return [{ kind: "mark", fighters: markable(state, side) }];
    case "loot":
      return [{ kind: "loot", markers: [] }];
    case "activate":
      return [{ kind: "activate", fighter: pick(ready(state, side), random).id }];
    default:
      return [{ kind: "accept" }];
  }
}

export const novice: Bot<Might> = (state, side, random) => {
  const turn = turnOf(state);
  return turn.ok ? act(state, turn.value) : { commands: commandsFor(state, side, random) };
};

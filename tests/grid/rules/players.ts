import { pick, seededDice, seededRandom, type Random } from "../../../src/base/core/dice";
import { deploymentFor } from "../../../src/grid/content/placing";
import { freshTurn, turnOf, type Turn } from "../../../src/grid/rules/activation";
import { attacksOpen, oddsOf } from "../../../src/grid/rules/attack";
import { undeployed } from "../../../src/grid/rules/deployment";
import { ready } from "../../../src/grid/rules/figures";
import { apply } from "../../../src/grid/rules/game";
import { canEnter, indexOf, stepsAway, type GridMap } from "../../../src/grid/rules/map";
import { movesOpen } from "../../../src/grid/rules/movement";
import { around } from "../../../src/grid/rules/square";
import { start } from "../../../src/grid/rules/start";
import type { Command, Event, Setup, State, Verdict } from "../../../src/grid/rules/types";

export function allowed<T>(verdict: Verdict<T>): T {
  if (!verdict.ok) throw new Error(`Refused: ${JSON.stringify(verdict)}`);
  return verdict.value;
}

type Player = (state: State, random: Random) => Command;

function opening(state: State, random: Random): Command {
  const { step } = state;
  if (step.kind !== "deploy") return { kind: "roll-off" };
  return undeployed(state, step.side).length > 0
    ? { kind: "deploy", places: deploymentFor(state, step.side, random) }
    : { kind: "confirm-deployment" };
}

export const randomPlayer: Player = (state, random) => {
  const { step } = state;
  if (step.kind === "activate")
    return random() < 0.1
      ? { kind: "pass" }
      : { kind: "activate", figure: pick(ready(state, step.side), random).id };
  if (step.kind !== "act") return opening(state, random);
  const turn = allowed(turnOf(state));
  const attacks = attacksOpen(state, turn);
  if (attacks.length > 0 && random() < 0.6) return { kind: "attack", target: pick(attacks, random).target };
  const moves = random() < 0.8 ? movesOpen(state, turn) : [];
  return moves.length > 0 ? { kind: "move", path: pick(moves, random).path } : { kind: "end" };
};

/** By `indexOf`, the steps to the nearest square that scores. */
export function stepsToScore(map: GridMap): number[] {
  return stepsAway(
    map,
    map.objectives.flatMap(around).filter((square) => canEnter(map, square)),
  );
}

function best<T>(items: readonly T[], worth: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => b.worth - a.worth)[0]?.item;
}

/** Takes the single activation that gains most: ground towards an objective, and expected damage. */
export function greedyPlayer(map: GridMap): Player {
  const steps = stepsToScore(map);
  const ground = ({ figure }: Turn) => {
    const away = steps[indexOf(map, figure.at)]!;
    return away === 0 ? 2 : -0.4 * away;
  };
  const blow = (state: State, turn: Turn) =>
    best(
      attacksOpen(state, turn).map((attack) => ({
        target: attack.target,
        worth: oddsOf(attack).reduce(
          (sum, { damage, chance }) => sum + chance * (damage / 2 + (damage === attack.targetLife ? 2 : 0)),
          0,
        ),
      })),
      ({ worth }) => worth,
    );
  const plan = (state: State, turn: Turn) =>
    best(
      [{ path: [], turn }, ...movesOpen(state, turn)].map((move) => {
        const attack = blow(state, move.turn);
        return { path: move.path, attack, gain: ground(move.turn) - ground(turn) + (attack?.worth ?? 0) };
      }),
      ({ gain }) => gain,
    )!;
  return (state, random) => {
    const { step } = state;
    if (step.kind === "activate")
      return {
        kind: "activate",
        figure: best(ready(state, step.side), (each) => plan(state, freshTurn(each)).gain)!.id,
      };
    if (step.kind !== "act") return opening(state, random);
    const { path, attack } = plan(state, allowed(turnOf(state)));
    if (path.length > 0) return { kind: "move", path };
    return attack ? { kind: "attack", target: attack.target } : { kind: "end" };
  };
}

/** Every state of a whole game, with the command and events that led to it. */
export function playOut(setup: Setup, player: Player, seed: number) {
  const [dice, random] = [seededDice(seed), seededRandom(seed)];
  const moments: { command: Command; state: State; events: readonly Event[] }[] = [];
  let { state } = allowed(start(setup));
  while (state.step.kind !== "over") {
    if (moments.length > 20_000) throw new Error("The game does not end");
    const command = player(state, random);
    const outcome = allowed(apply(state, command, dice));
    moments.push({ command, ...outcome });
    state = outcome.state;
  }
  return { moments, state, winner: state.step.winner };
}

import type { Decision } from "../../../base/core/bot";
import { opponent } from "../../../base/core/side";
import type { Turn } from "../../rules/activation";
import { planAttack } from "../../rules/attack";
import { standing } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import { movesOpen, planMove, type Move } from "../../rules/movement";
import { squaresBetween, type Square } from "../../rules/square";
import type { Attack, Command, State } from "../../rules/types";
import { figureWorth, placeWorth, shareOf, type Stakes } from "./stakes";

/** What is left of an activation. */
export interface Plan {
  readonly turn: Turn;
  readonly move: Move | undefined;
  readonly attack: Attack | undefined;
  /** The move comes after the attack, and is chosen afresh once the dice are known. */
  readonly strikesFirst: boolean;
}

export interface Scored extends Plan {
  /** The points that it should gain over doing nothing. */
  readonly gain: number;
}

/** Keeps a figure from shuffling about for next to nothing. */
const STEP_COST = 0.004;

/** A plan for each square that the figure can end on, best first. Its own square is always among them. */
export function plansFor(state: State, stakes: Stakes, turn: Turn): Scored[] {
  const { figure } = turn;
  const enemies = standing(state, opponent(figure.side));
  const targets = enemies.map((enemy) => {
    const worth = figureWorth(state, stakes, enemy, enemy.at);
    const odds = { attack: figure.attack, defence: enemy.defence, obscured: false, targetLife: enemy.life };
    return { enemy, worth, most: worth * shareOf(odds) };
  });
  const blowFrom = (from: Turn): { attack: Attack | undefined; worth: number } => {
    let best: ReturnType<typeof blowFrom> = { attack: undefined, worth: 0 };
    for (const { enemy, worth, most } of targets) {
      // Tracing sight is the costly part, so the engine is asked only about targets that could be best.
      if (most <= best.worth || squaresBetween(from.figure.at, enemy.at) > figure.range) continue;
      const plan = planAttack(state, from, enemy);
      if (!plan.ok) continue;
      const taken = worth * shareOf(plan.value);
      if (taken > best.worth) best = { attack: plan.value, worth: taken };
    }
    return best;
  };
  const worthAt = placeWorth(state, stakes, figure);

  const here = worthAt(figure.at);
  const first = blowFrom(turn);
  const struck = { figure, activation: { ...turn.activation, attacked: true } };
  const plans = movesOpen(state, turn).map((move): Scored => {
    const after = blowFrom(move.turn);
    const strikesFirst =
      first.attack !== undefined && first.worth >= after.worth && planMove(state, struck, move.path).ok;
    const { attack, worth } = strikesFirst ? first : after;
    const gain = worthAt(move.turn.figure.at) - here + worth - STEP_COST * move.path.length;
    return { turn, move, attack, strikesFirst, gain };
  });
  plans.push({ turn, move: undefined, attack: first.attack, strikesFirst: false, gain: first.worth });
  return plans.sort((one, other) => other.gain - one.gain);
}

/** For places from `deploymentFor`. */
export function deploying(places: Readonly<Record<string, Square>>): Decision<Grid> {
  return {
    commands: [{ kind: "deploy", places }, { kind: "confirm-deployment" }],
    why: ["will put the slowest figures nearest the objectives"],
  };
}

/** As far as the dice, or else to the end of the activation. */
export function commandsFor({ step }: State, { turn, move, attack, strikesFirst }: Plan): Command[] {
  const commands: Command[] = step.kind === "activate" ? [{ kind: "activate", figure: turn.figure.id }] : [];
  if (move && !strikesFirst) commands.push({ kind: "move", path: move.path });
  return [...commands, attack ? { kind: "attack", target: attack.target } : { kind: "end" }];
}

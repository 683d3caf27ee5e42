// The plans that are open in one position, each with its facts and its win chance.
import { seededRandom } from "../../src/base/core/dice";
import type { Choice } from "../../src/base/core/judge";
import { beforeLast, chanceOfPlan } from "../../src/base/core/plan";
import { must } from "../../src/base/core/result";
import { forecastFor } from "../../src/might/bots/scorer/forecast";
import { mightJudge } from "../../src/might/bots/master/master";
import { novice } from "../../src/might/bots/novice";
import { movesWorthTrying } from "../../src/might/bots/scorer/spots";
import { MASTER_WEIGHTS } from "../../src/might/bots/scorer/weights";
import { actionsLeft, planDefend, turnOf, type Turn } from "../../src/might/rules/activation";
import type { Command, Spend } from "../../src/might/rules/command";
import { planSpend } from "../../src/might/rules/fate";
import { might, type Might } from "../../src/might/rules/game";
import type { Attack, Standing, State } from "../../src/might/rules/state";
import { attacksOpen } from "../../src/might/rules/targets";

export interface Line {
  readonly commands: readonly Command[];
  readonly chance: number;
  readonly spendsFate: boolean;
  readonly moves: boolean;
  /** The fighter, and the table, as the last command is played. */
  readonly end: Standing;
  readonly table: State;
  readonly attack: Attack | null;
  readonly dice: number;
  /** The actions that an attack leaves. */
  readonly kept: number;
  readonly defends: boolean;
}

const RAISE: Spend = { kind: "raise", die: 0 };

export function turnIn(state: State): Turn {
  const turn = turnOf(state);
  if (!turn.ok) throw new Error("A puzzle is set in an activation");
  return turn.value;
}

export function after(state: State, commands: readonly Command[]): State {
  return beforeLast(might, state, [...commands, { kind: "end" }]);
}

export function lineOf(state: State, commands: readonly Command[], known?: number): Line {
  const table = beforeLast(might, state, commands);
  const turn = turnIn(table);
  const last = must(commands.at(-1), "command");
  const dice = last.kind === "attack" ? last.dice : 0;
  const attacks = last.kind === "attack" ? attacksOpen(table, turn) : [];
  return {
    commands,
    chance: known ?? chanceOfPlan(might, mightJudge, state, turn.fighter.side, commands),
    spendsFate: commands.some(({ kind }) => kind === "raise" || kind === "reroll"),
    moves: commands.some(({ kind }) => kind === "move"),
    end: turn.fighter,
    table,
    attack: attacks.find(({ target }) => "target" in last && target === last.target) ?? null,
    dice,
    kept: dice > 0 ? actionsLeft(turn.activation) - dice : 0,
    defends: last.kind === "defend",
  };
}

/** Master's own, the likeliest to win first. A raise is no plan in itself: it is left out, or if first, carried through. */
export function mastersLines(state: State): Line[] {
  const { side } = turnIn(state).fighter;
  const choicesAfter = (before: readonly Command[]): Choice<Might>[] =>
    mightJudge
      .choices(after(state, before), side, seededRandom(0))
      .filter(({ commands }) => commands[0]?.kind !== "reroll")
      .sort((one, other) => other.outlook.chance - one.outlook.chance);
  return choicesAfter([])
    .filter(({ commands }, rank) => rank === 0 || commands[0]?.kind !== "raise")
    .map(({ commands, outlook }) => {
      const plan = [...commands];
      while (plan.at(-1)?.kind === "raise") plan.push(...must(choicesAfter(plan)[0], "choice").commands);
      return lineOf(state, plan, outlook.chance);
    });
}

function endings(state: State, turn: Turn): Command[] {
  const dice = actionsLeft(turn.activation);
  const attacks = dice > 0 ? attacksOpen(state, turn) : [];
  return [
    ...attacks.map(({ target }): Command => ({ kind: "attack", target, dice })),
    ...(planDefend(state, turn).ok ? [{ kind: "defend" } as const] : []),
    { kind: "end" },
  ];
}

/** What anybody would try first: Novice's plan, or to stay put and attack, defend or do nothing. */
export function obviousLines(state: State): Line[] {
  const turn = turnIn(state);
  const plans = [
    novice(state, turn.fighter.side, seededRandom(0)).commands,
    [must(endings(state, turn)[0], "ending")],
  ];
  return plans.map((plan) => lineOf(state, plan));
}

/** Every way to end at each of a few hundred places, with and without a raise of the action die; and a reroll. */
export function allLines(state: State): Line[] {
  const starts = planSpend(state, RAISE).ok ? [[], [RAISE]] : [[]];
  const plans = starts.flatMap((start) => {
    const table = after(state, start);
    const turn = turnIn(table);
    const moves = movesWorthTrying(forecastFor(table, turn.fighter.side, MASTER_WEIGHTS), turn, true);
    return [null, ...moves].flatMap((move) => {
      const going: Command[] = move ? [{ kind: "move", path: move.path.slice(1) }] : [];
      return endings(table, move?.turn ?? turn).map((last) => [...start, ...going, last]);
    });
  });
  const reroll: Spend = { kind: "reroll", die: 0 };
  return [...plans, ...(planSpend(state, reroll).ok ? [[reroll]] : [])].map((plan) => lineOf(state, plan));
}

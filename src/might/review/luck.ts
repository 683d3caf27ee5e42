// What each roll was worth in win chance. A roll and all that it might have been are weighed alike, so luck averages 0.
import { mean, sumBy } from "es-toolkit";
import { FACES, seededRandom } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { opponent, type Side } from "../../base/core/side";
import { networkFrom } from "../../base/learning/network";
import type { Throw } from "../../base/review/coach";
import { FULL_EFFORT, judgeWith } from "../bots/master/judge";
import learned from "../bots/master/learned.json" with { type: "json" };
import { landBlow } from "../rules/attack";
import { damageOf } from "../rules/attack-table";
import { rolled } from "../rules/die";
import type { Might } from "../rules/game";
import { oddsOf } from "../rules/odds";
import { leaderOf } from "../rules/roll-off";
import { passTurn } from "../rules/round";
import { placingStep } from "../rules/shrines";
import type { State } from "../rules/state";
import { played } from "./plays/rehearsal";

/** Every face of every action die is planned for, so the planning is hasty. */
const judge = judgeWith(networkFrom(learned), {
  ...FULL_EFFORT,
  thorough: false,
  acting: { rough: 4, exact: 0 },
  replies: 0,
  spends: false,
});

/** With an open roll let stand. What Fate then makes of it is a decision. */
export function asItLies(state: State): State {
  const { step } = state;
  if (step.kind === "attack-roll") return played(state, { kind: "accept" }).state;
  if (step.kind !== "roll-off") return state;
  const leader = leaderOf(step.dice);
  return leader ? passTurn(state, leader).state : { ...state, step: { kind: "roll-off-due" } };
}

/** An action die is worth the best plan for it, and the shrines' roll-off the set-up that would follow. */
function chanceIn(state: State, side: Side): number {
  const { step } = state;
  if (step.kind !== "act" && step.kind !== "shrine" && step.kind !== "edge")
    return judge.outlook(asItLies(state), side).chance;
  const { commands, outlook } = must(judge.choices(state, step.side, seededRandom(0))[0], "choice");
  const { chance } =
    step.kind === "shrine"
      ? judge.weigh(state, step.side, must(commands[0], "command"), seededRandom(1))
      : outlook;
  return step.side === side ? chance : 1 - chance;
}

function rollOffLuck({ before, faces: [A = 0, B = 0], side }: Throw<Might>): number {
  const winner = leaderOf({ A: rolled(A), B: rolled(B) });
  if (!winner) return 0;
  const wonBy = (each: Side): number =>
    chanceIn(
      before.round === 0
        ? { ...before, step: placingStep(before, each, each) }
        : passTurn(before, each).state,
      side,
    );
  return (wonBy(winner) - wonBy(opponent(winner))) / 2;
}

export function luckOf(roll: Throw<Might>): number {
  const { before, command, faces, after, side } = roll;
  const { step, options } = after;
  if (command.kind === "roll-off") return rollOffLuck(roll);
  if (command.kind === "attack" && step.kind === "attack-roll") {
    const { attack, dice } = step;
    const leaving = (left: number): number => judge.outlook(landBlow(after, attack, left).state, side).chance;
    const { outcomes } = oddsOf(attack, dice.length, options);
    const expected = sumBy(outcomes, ({ might: left, chance }) => chance * leaving(left));
    return leaving(damageOf(attack, dice, options).mightLeft) - expected;
  }
  const chances = FACES.map((face) => chanceIn(played(before, command, face).state, side));
  return must(chances[FACES.indexOf(must(faces[0], "face"))], "chance") - mean(chances);
}

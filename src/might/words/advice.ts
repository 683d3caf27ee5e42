import { list, percent } from "../../base/words/numbers";
import { capital, type Phrase } from "../../base/words/phrase";
import { chanceOf, gainsFrom, isCertain, type Advice } from "../rules/advice";
import { leaderOf } from "../rules/roll-off";
import type { State } from "../rules/state";
import { standardRates } from "../rules/victory";

/** "Raise the 3 by 2 to kill: 2 Fate, 2 VP." */
export function adviceInWords(advice: Advice, state: State): Phrase {
  const { step } = state;
  const dice =
    step.kind === "roll-off" ? [step.dice.A, step.dice.B] : step.kind === "attack-roll" ? step.dice : [];
  const deeds = dice.flatMap(({ face }, index) => {
    const spends = advice.filter(({ die }) => die === index);
    const raises = spends.filter(({ kind }) => kind === "raise").length;
    const rerolls = spends.length > raises;
    return [
      ...(rerolls ? [`reroll the ${face}`] : []),
      ...(raises > 0 ? [`raise ${rerolls ? "it" : `the ${face}`} by ${raises}`] : []),
    ];
  });
  const vp = advice.length * standardRates(state.options).fate;
  const cost = `${advice.length}\u00a0Fate${vp > 0 ? `, ${vp}\u00a0VP` : ""}`;
  const grouped = [...new Set(deeds)].map((deed) => {
    const times = deeds.filter((each) => each === deed).length;
    return times > 1 ? deed.replace(/the (\d)/, `${times === 2 ? "two" : times} of the $1s`) : deed;
  });
  return [
    `${capital(list(grouped))} ${isCertain(advice) ? "to" : `for ${percent(chanceOf(advice, state))} odds to`} ${gainFrom(advice, state)}: `,
    { text: cost, tone: "fate" },
    ".",
  ];
}

function gainFrom(advice: Advice, { step, options }: State): string {
  if (step.kind === "roll-off") {
    if (!leaderOf(step.dice)) return "go ahead";
    return isCertain(advice) ? "draw level (1 more goes ahead)" : "catch up";
  }
  if (step.kind !== "attack-roll") return "";
  // The odds are of any gain, so it is the least of them that they promise.
  const left = gainsFrom(advice, step, options).map(({ mightLeft }) => mightLeft);
  const most = Math.max(...left);
  return most === 0 ? "kill" : `leave it ${most} Might${Math.min(...left) < most ? " or less" : ""}`;
}

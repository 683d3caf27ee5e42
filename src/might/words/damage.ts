import { count } from "../../base/words/numbers";
import { damageOf, hitsCounted, mightAfter, sixesIn } from "../rules/attack-table";
import type { Options } from "../rules/options";
import type { Attack, Die } from "../rules/state";
import { departure, ruleInForce } from "./citing";

const HITS = ["mightPerHit", "hitsToHalve"] as const;
const CRITICALS = ["criticalSixes", "criticalEffect"] as const;

export function damageRule(critical: boolean, options: Options): string {
  return critical ? ruleInForce("M35", options, ...CRITICALS, ...HITS) : ruleInForce("M32", options, ...HITS);
}

function hitsStep(might: number, hits: number, options: Options): string {
  const left = mightAfter(might, hits, options);
  if (left < mightAfter(might, hits, { ...options, hitsToHalve: null }))
    return `${hits === 1 ? "the hit halves" : "the hits halve"} ${might} to ${left}`;
  const cost = options.mightPerHit === 1 ? `${hits}` : `${hits} × ${options.mightPerHit}`;
  return left === 0 ? `${cost} takes all ${might}` : `${might} − ${cost} = ${left}`;
}

/** Each step from the dice to the Might left. There are none to tell where the author's rules gave it. */
export function damageSteps(attack: Attack, dice: readonly Die[], options: Options): string[] {
  const { hits, critical, mightLeft } = damageOf(attack, dice, options);
  if (hits === 0 || !departure(options, ...HITS, ...(critical ? CRITICALS : []))) return [];
  if (critical && options.criticalEffect === "kill") return ["a critical kills outright"];
  const counted = hitsCounted(hits, sixesIn(dice), options);
  const left = mightAfter(attack.targetMight, counted, options);
  return [
    ...(counted > hits ? [`each 6 counts twice, making ${counted} hits`] : []),
    hitsStep(attack.targetMight, counted, options),
    ...(mightLeft < left ? [`the critical halves ${left} to ${mightLeft}`] : []),
  ];
}

const EFFECTS: Readonly<Record<Options["criticalEffect"], string>> = {
  halve: "what is left is halved",
  extraHits: "each 6 counts as two hits",
  kill: "the target is killed",
};

/** What the dice will do, in so far as that is not the author's way. */
export function damageNotes(options: Options): { readonly text: string; readonly rule: string }[] {
  const { mightPerHit, hitsToHalve, criticals, criticalSixes, criticalEffect } = options;
  const halving =
    hitsToHalve === null
      ? "Hits never halve it."
      : `${hitsToHalve === 1 ? "Any hit halves" : `${hitsToHalve} or more halve`} it, if that costs more.`;
  const hits = { text: `A hit costs ${mightPerHit} Might. ${halving}`, rule: damageRule(false, options) };
  const critical = {
    text: `With ${count(criticalSixes, "natural 6", "natural 6s")}, ${EFFECTS[criticalEffect]}.`,
    rule: ruleInForce("M35", options, ...CRITICALS),
  };
  return [
    ...(departure(options, ...HITS) ? [hits] : []),
    ...(criticals && departure(options, ...CRITICALS) ? [critical] : []),
  ];
}

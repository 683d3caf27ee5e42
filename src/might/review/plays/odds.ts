// The odds that reasons quote. Every figure is the engine's, before any Fate.
import { bestOf } from "../../../base/core/bot";
import { percent } from "../../../base/words/numbers";
import { actionsByFace } from "../../rules/activation";
import { fighterOf } from "../../rules/fighters";
import { oddsOf } from "../../rules/odds";
import { isLastRound } from "../../rules/round";
import type { Attack, Standing, State } from "../../rules/state";
import { dangersTo } from "../../rules/threat";
import { standardRates } from "../../rules/victory";

export interface Prospect {
  readonly attack: Attack;
  readonly hit: number;
  readonly kill: number;
  /** Roughly, in VP. It only decides what is worth saying. */
  readonly weight: number;
}

/** A kill less likely than this is not what an attack is for. */
const LIKELY_KILL = 0.2;

/** Each of the numbers of dice is as likely as any other. */
export function prospectOf({ options }: State, attack: Attack, dice: readonly number[]): Prospect {
  let [hit, kill, wear] = [0, 0, 0];
  for (const odds of dice.filter((n) => n > 0).map((n) => oddsOf(attack, n, options))) {
    hit += odds.hit / dice.length;
    kill += odds.kill / dice.length;
    for (const { might, chance } of odds.outcomes)
      wear += (chance * (1 - might / attack.targetMight)) / dice.length;
  }
  return { attack, hit, kill, weight: (kill + wear) * Math.max(1, standardRates(options).kill / 2) };
}

/** Of a fighter whose action die is still to be rolled, and that needs so many actions to throw one die. */
export function prospectFor(state: State, attack: Attack, actions: number): Prospect {
  const faces = actionsByFace(state, fighterOf(state, attack.attacker));
  return prospectOf(
    state,
    attack,
    faces.map((rolled) => rolled - actions + 1),
  );
}

/** The worst attack on the fighter by an enemy that will act again, if nobody else moved. */
export function worstDanger(
  state: State,
  fighter: Standing,
  readyOnly = isLastRound(state),
): Prospect | null {
  const prospects = dangersTo(state, [fighter])
    .filter(({ attack }) => !readyOnly || !fighterOf(state, attack.attacker).activated)
    .map(({ attack, actions }) => prospectFor(state, attack, actions));
  return bestOf(prospects, ({ weight }) => weight) ?? null;
}

export function aimOf({ kill }: Prospect): "kill" | "hit" {
  return kill >= LIKELY_KILL ? "kill" : "hit";
}

export function oddsInWords(prospect: Prospect, aim = aimOf(prospect)): string {
  return `${percent(prospect[aim])} to ${aim === "kill" ? "kill" : "wound"}`;
}

/** "83% for 2 VP", where a kill is the aim and scores. */
export function prizeInWords({ options }: State, prospect: Prospect): string {
  const { kill } = standardRates(options);
  return aimOf(prospect) === "kill" && kill > 0
    ? `${percent(prospect.kill)} for ${kill} VP`
    : oddsInWords(prospect);
}

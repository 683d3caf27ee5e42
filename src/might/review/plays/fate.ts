// Why Fate should have been spent on a roll, or kept.
import { FACES } from "../../../base/core/dice";
import { percent } from "../../../base/words/numbers";
import { phrase, type Phrase } from "../../../base/words/phrase";
import type { Ground, Tensed } from "../../../base/words/review/reason";
import { damageOf } from "../../rules/attack-table";
import { leaderOf } from "../../rules/roll-off";
import type { State, StepOf } from "../../rules/state";
import { standardRates } from "../../rules/victory";
import { named } from "../../words/names";
import { played as afterCommand, type Rehearsal } from "./rehearsal";

/** Of spending so much more Fate than the better play. */
export function fateGround({ options }: State, extra: number, t: Tensed): Ground | null {
  const vp = standardRates(options).fate * extra;
  const worth = vp > 0 ? `worth ${vp} VP at the end` : "for a roll that matters more";
  return extra > 0
    ? {
        weight: Math.max(vp, 0.3 * extra),
        words: [`The better play ${t("kept", "keeps")} ${extra} more Fate, ${worth}.`],
      }
    : null;
}

/** The roll as each face of a last reroll would leave it, or else as the play leaves it. */
function endings(view: State, { commands, table }: Rehearsal): State[] {
  const last = commands.at(-1);
  if (last?.kind !== "reroll") return [table];
  const before = commands.slice(0, -1).reduce((state, command) => afterCommand(state, command).state, view);
  return FACES.map((face) => afterCommand(before, last, face).state);
}

function mightLeft({ step, options }: State): number {
  return step.kind === "attack-roll" ? damageOf(step.attack, step.dice, options).mightLeft : Infinity;
}

/** What the play's Fate does to the target, to follow "would". Null if by itself it can do nothing. */
function effectOf(view: State, { attack }: StepOf<"attack-roll">, play: Rehearsal, t: Tensed): Phrase | null {
  const results = endings(view, play).map(mightLeft);
  const least = Math.min(...results);
  if (least >= mightLeft(view)) return null;
  const target = named(view, attack.target);
  const { kill } = standardRates(view.options);
  const prize = least === 0 && kill > 0 ? `, for ${kill} VP` : "";
  const chance = results.filter((might) => might === least).length / results.length;
  const [slay, bring] =
    chance < 1
      ? [`${t("had", "has")} ${percent(chance)} to kill`, `${t("had", "has")} ${percent(chance)} to bring`]
      : [t("would have killed", "would kill"), t("would have brought", "would bring")];
  return least === 0
    ? phrase`${slay} ${target}${prize}`
    : phrase`${bring} ${target} down to Might ${least} instead of ${mightLeft(view)}`;
}

export function attackRollGrounds(
  view: State,
  step: StepOf<"attack-roll">,
  played: Rehearsal,
  better: Rehearsal,
  t: Tensed,
): (Ground | null)[] {
  const [theirs, ours] = [effectOf(view, step, played, t), effectOf(view, step, better, t)];
  const keeping = fateGround(view, played.fate - better.fate, t);
  const wasted = played.fate > 0 && !theirs && played.commands.at(-1)?.kind === "accept";
  return [
    ours && { weight: 2, words: phrase`Spending ${better.fate} Fate ${ours}.` },
    wasted
      ? { weight: 2.5, words: [`The Fate that ${t("was", "is")} spent ${t("changed", "changes")} nothing.`] }
      : null,
    keeping,
  ];
}

export function rollOffGrounds(
  view: State,
  { chooser }: StepOf<"roll-off">,
  played: Rehearsal,
  better: Rehearsal,
  t: Tensed,
): (Ground | null)[] {
  const { step } = better.table;
  const leads = better.fate > 0 && step.kind === "roll-off" && leaderOf(step.dice) === chooser;
  const gain = `${better.fate} Fate ${t("would have taken", "would take")} the lead in the roll-off, and with it the first activation of the round.`;
  return [leads ? { weight: 1, words: [gain] } : null, fateGround(view, played.fate - better.fate, t)];
}

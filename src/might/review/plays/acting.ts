// Why another use of an activation was better.
import { bestOf } from "../../../base/core/bot";
import { opponent } from "../../../base/core/side";
import { count, inches, percent } from "../../../base/words/numbers";
import { capital, phrase } from "../../../base/words/phrase";
import type { Ground, Tensed } from "../../../base/words/review/reason";
import { actionsLeft, turnOf } from "../../rules/activation";
import { gapBetween, gapTo, ready, standing } from "../../rules/fighters";
import { inchesFor } from "../../rules/movement";
import { isLastRound } from "../../rules/round";
import { shrinesOf, shrinesReached, shrinesWillPay } from "../../rules/shrines";
import type { Standing, State } from "../../rules/state";
import { threatOf } from "../../rules/threat";
import { named, shrinesNamed } from "../../words/names";
import type { Rehearsal } from "./rehearsal";
import { fateGround } from "./fate";
import {
  aimOf,
  oddsInWords,
  prizeInWords,
  prospectFor,
  prospectOf,
  worstDanger,
  type Prospect,
} from "./odds";

/** Two plays of one fighter. */
interface Pair {
  readonly view: State;
  readonly played: Rehearsal;
  readonly better: Rehearsal;
  readonly t: Tensed;
}

function strikeOf(view: State, { strike }: Rehearsal): Prospect | null {
  return strike && prospectOf(view, strike.attack, [strike.dice]);
}

/** Whether the fighter can go no further, so that something may be said of where it ends. */
function isSettled({ closes, table, commands }: Rehearsal): boolean {
  if (closes) return true;
  const { step } = table;
  const fighter = "activation" in step && standing(table).find(({ id }) => id === step.activation.fighter);
  if (!fighter || commands.at(-1)?.kind !== "attack") return false;
  return inchesFor(table, { fighter, activation: step.activation }) === 0;
}

function attackGround({ view, played, better, t }: Pair): Ground | null {
  const [theirs, ours] = [strikeOf(view, played), strikeOf(view, better)];
  if (!ours || !better.strike) return null;
  const { target, targetMight, melee } = ours.attack;
  const weight = ours.weight - (theirs?.weight ?? 0);
  if (theirs?.attack.target === target) {
    const aim = aimOf(ours);
    if (percent(ours[aim]) === percent(theirs[aim]) || ours[aim] < theirs[aim]) return null;
    const dice =
      better.strike.dice === played.strike?.dice ? "" : ` with ${count(better.strike.dice, "die", "dice")}`;
    return {
      weight,
      words: phrase`The better attack${dice} ${t("had", "has")} ${oddsInWords(ours)} ${named(view, target)}, against ${percent(theirs[aim])}.`,
    };
  }
  const moves = better.events.some(({ kind }) => kind === "moved");
  const where = melee ? "within reach" : moves ? "in range after a move" : "in range";
  const instead = theirs ? phrase`, against ${oddsInWords(theirs)} ${named(view, theirs.attack.target)}` : [];
  return {
    weight,
    words: phrase`${named(view, target)} ${t("had", "has")} Might ${targetMight} and ${t("was", "is")} ${where}: ${prizeInWords(view, ours)}${instead}.`,
  };
}

function shrineGround({ view, played, better, t }: Pair, fighter: Standing): Ground | null {
  // Only the Fate phase is spoken of: what a shrine is worth to a mission may be a secret.
  if (!shrinesWillPay(view) || played.commands.at(-1)?.kind === "reroll") return null;
  const heldOn = (table: State): number[] => shrinesReached(table, standing(table, fighter.side));
  const [before, theirs, ours] = [heldOn(view), heldOn(played.table), heldOn(better.table)];
  const missed = ours.filter((shrine) => !theirs.includes(shrine));
  if (ours.length <= theirs.length) return null;
  const pay = `${missed.length} Fate next round`;
  const words = missed.every((shrine) => before.includes(shrine))
    ? phrase`${named(view, fighter.id)} alone ${t("held", "holds")} ${shrinesNamed(missed)}, worth ${pay}, and the move ${t("left", "leaves")} ${missed.length > 1 ? "them" : "it"}.`
    : [
        `${capital(shrinesNamed(missed))} ${missed.length > 1 ? t("were", "are") : t("was", "is")} within reach, and worth ${pay}.`,
      ];
  return { weight: ours.length - theirs.length, words };
}

function dangerGround({ view, played, better, t }: Pair): Ground | null {
  if (!played.fighter || !better.fighter || !isSettled(played)) return null;
  const theirs = worstDanger(played.table, played.fighter);
  if (!theirs || better.commands.at(-1)?.kind === "reroll") return null;
  const ours = worstDanger(better.table, better.fighter);
  const aim = aimOf(theirs);
  if (ours && theirs[aim] - ours[aim] < 0.1) return null;
  const how = better.fighter.defending && !played.fighter.defending ? "by defending" : "in the better place";
  const safer = ours
    ? `the worst ${t("was", "is")} ${percent(ours[aim])}`
    : `nobody ${t("could", "can")} attack it`;
  return {
    // The enemy may have better things to do.
    weight: 0.6 * (theirs.weight - (ours?.weight ?? 0)),
    words: phrase`Where ${named(view, played.fighter.id)} ${t("stopped", "stops")}, ${named(view, theirs.attack.attacker)} ${t("had", "has")} ${oddsInWords(theirs)} it; ${how} ${safer}.`,
  };
}

/** Less ground than this is not worth a word. */
const A_STRIDE = 1.5;

function progressGround({ view, played, better, t }: Pair): Ground | null {
  const [theirs, ours] = [played.fighter, better.fighter];
  if (!theirs || !ours || !isSettled(played) || isLastRound(view)) return null;
  const held = shrinesReached(played.table, standing(played.table, ours.side));
  const shrine = bestOf(
    shrinesOf(view).filter(({ number }) => !held.includes(number)),
    ({ at }) => -gapTo(ours, at),
  );
  const lead = phrase`After the better play, ${named(view, ours.id)} ${t("was", "is")}`;
  const nearer =
    shrine && view.round + 1 < view.options.rounds ? gapTo(theirs, shrine.at) - gapTo(ours, shrine.at) : 0;
  if (shrine && nearer > A_STRIDE)
    return {
      weight: 0.12,
      words: phrase`${lead} ${inches(nearer)} nearer shrine ${shrine.number}, which its side ${t("lacked", "lacks")}.`,
    };
  const enemy = bestOf(standing(view, opponent(ours.side)), (each) => -gapBetween(ours, each));
  const closer = enemy ? gapBetween(theirs, enemy) - gapBetween(ours, enemy) : 0;
  if (!enemy || Math.abs(closer) < A_STRIDE) return null;
  return {
    weight: 0.05,
    words: phrase`${lead} ${inches(Math.abs(closer))} ${closer > 0 ? "nearer" : "further from"} ${named(view, enemy.id)}.`,
  };
}

function supportGround({ view, played, better, t }: Pair): Ground | null {
  if (!played.fighter || !better.fighter || !shrinesWillPay(view)) return null;
  const friends = standing(view, better.fighter.side).filter(({ id }) => id !== better.fighter?.id);
  const theirs = shrinesReached(view, [played.fighter]);
  const shrine = shrinesReached(view, [better.fighter]).find(
    (each) => !theirs.includes(each) && shrinesReached(view, friends).includes(each),
  );
  return shrine === undefined
    ? null
    : {
        weight: 0.15,
        words: [
          `The better play ${t("backed", "backs")} up a friend at shrine ${shrine}, in case that one ${t("fell", "falls")}.`,
        ],
      };
}

function reserveGround({ played, better, t }: Pair): Ground | null {
  return better.kept > played.kept && played.strike
    ? {
        weight: 0.1,
        words: [
          `The better play ${t("kept", "keeps")} ${count(better.kept, "action")} to use after the attack.`,
        ],
      }
    : null;
}

function rerollGround({ view, played, better, t }: Pair): Ground | null {
  const turn = turnOf(view);
  const rerolls = ({ commands }: Rehearsal): boolean => commands.at(-1)?.kind === "reroll";
  if (!turn.ok || !rerolls(better) || rerolls(played)) return null;
  const actions = count(actionsLeft(turn.value.activation), "action");
  return {
    weight: 1,
    words: [
      `It ${t("had", "has")} only ${actions}, and 1 Fate ${t("would have rerolled", "would reroll")} the die.`,
    ],
  };
}

export function actingGrounds(pair: Pair): (Ground | null)[] {
  const { view, played, better, t } = pair;
  if (!better.fighter) return [];
  return [
    attackGround(pair),
    shrineGround(pair, better.fighter),
    dangerGround(pair),
    progressGround(pair),
    supportGround(pair),
    reserveGround(pair),
    rerollGround(pair),
    fateGround(view, played.fate - better.fate, t),
  ];
}

/** Why another fighter should have gone first. */
export function orderGrounds({ view, played, better, t }: Pair): (Ground | null)[] {
  const first = standing(view).find(({ id }) => id === better.fighter?.id);
  if (!first) return [];
  const who = named(view, first.id);
  const { attacks, reaches } = threatOf(view, first);
  const blow = bestOf(
    attacks.map((attack) => prospectFor(view, attack, 1)),
    ({ weight }) => weight,
  );
  const [charge] = blow ? [] : reaches;
  const danger = worstDanger(view, first, true);
  const waiting = ready(view, opponent(first.side)).length;
  return [
    blow
      ? {
          weight: blow.weight,
          words: phrase`${who} ${t("could", "can")} attack ${named(view, blow.attack.target)}, on Might ${blow.attack.targetMight}: ${prizeInWords(view, blow)}.`,
        }
      : null,
    charge
      ? {
          weight: 1 / charge.actions,
          words: phrase`${who} ${t("needed", "needs")} ${count(charge.actions, "action")} to reach and strike ${named(view, charge.target)}.`,
        }
      : null,
    danger && {
      weight: danger.weight,
      words: phrase`${named(view, danger.attack.attacker)} ${t("had", "has")} yet to act, with ${oddsInWords(danger)} ${who} before it ${t("moved", "moves")}.`,
    },
    played.fighter && waiting > 0
      ? {
          weight: 0.02,
          words: phrase`${named(view, played.fighter.id)} ${t("could have waited", "could wait")}, with ${count(waiting, "enemy", "enemies")} still to act.`,
        }
      : null,
  ];
}

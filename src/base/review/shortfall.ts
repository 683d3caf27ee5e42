// Measures a play against Master's from the same view. A play runs to its first roll, so neither knows any dice.
import { clamp } from "es-toolkit";
import { scriptedDice, seededRandom } from "../core/dice";
import { deepEqual } from "../core/equal";
import type { Outlook } from "../core/judge";
import { must } from "../core/result";
import type { Side } from "../core/side";
import type { Match } from "../match/match";
import type { Coach, Contrast, Opinion } from "./coach";
import { playerAt, stateAt, type Coached } from "./turns";

export const NOTHING: Outlook = { chance: 0, margin: 0 };

interface Care {
  /** How often Master plays, and how often each play is weighed. */
  readonly plays: number;
  readonly weighings: number;
  /** The share of a gap that play-outs bear out. */
  readonly trust: number;
  /** Master picks what the judge likes best, errors included, so its play looks about so much better than it is. */
  readonly flattery: Outlook;
}

const CARE: Readonly<Record<Exclude<Opinion, "none">, Care>> = {
  firm: { plays: 1, weighings: 1, trust: 1, flattery: { chance: 0.01, margin: 0.1 } },
  rough: { plays: 1, weighings: 1, trust: 0.5, flattery: { chance: 0.03, margin: 0.3 } },
  loose: { plays: 3, weighings: 3, trust: 1, flattery: { chance: 0.03, margin: 0.4 } },
};

/** 1 in an even game and 0 in a decided one. The judge's errors of chance shrink with it. */
function opennessAt(chance: number): number {
  return 4 * chance * (1 - chance);
}

/** The scorer errs in other places than the network, and play-outs give it about this share of the truth. */
const SCORERS_SAY = 0.2;
/** In points. A smaller gap is taken as this large, or the scorer would change its chance out of all proportion. */
const LEAST_GAP = 0.5;

/** The network's gap between two plays, drawn towards the scorer's. The chance follows the points. */
function tempered<G extends Coached>(coach: Coach<G>, contrast: Contrast<G>, gap: Outlook): Outlook {
  const { view, played, better } = contrast;
  const [theirs, ours] = [coach.scorersPrice(view, played), coach.scorersPrice(view, better)];
  if (theirs === null || ours === null) return gap;
  const change = SCORERS_SAY * (ours - theirs - gap.margin);
  const share = 1 + change / Math.max(Math.abs(gap.margin), LEAST_GAP);
  return { chance: gap.chance * clamp(share, 0.25, 1.5), margin: gap.margin + change };
}

export interface Shortfall<G extends Coached> extends Contrast<G> {
  readonly cost: Outlook;
}

function applied<G extends Coached>({ game }: Coach<G>, view: G["state"], command: G["command"]): G["state"] {
  const outcome = game.apply(view, command, scriptedDice([]));
  if (!outcome.ok) throw new Error(`Only a legal play can be judged: ${JSON.stringify(outcome.refusal)}`);
  return outcome.value.state;
}

function isLast<G extends Coached>(coach: Coach<G>, command: G["command"], after: G["state"]): boolean {
  return coach.standsAlone(command) || !coach.goesOn(command, after);
}

/** Master may answer a step at a time, so it is asked until its play rolls or is over. */
export function mastersPlay<G extends Coached>(
  coach: Coach<G>,
  view: G["state"],
  side: Side,
  seed = 0,
): G["command"][] {
  const random = seededRandom(seed);
  const commands: G["command"][] = [];
  for (let state = view; ;) {
    const [choice] = coach.judge.choices(state, side, random);
    if (!choice) return commands;
    for (const command of choice.commands) {
      commands.push(command);
      if (coach.game.diceFor(state, command) > 0) return commands;
      state = applied(coach, state, command);
      if (isLast(coach, command, state)) return commands;
    }
  }
}

/** Every play is weighed afresh by this one measure, on the same seeds, and never by the figure that chose it. */
function worthOf<G extends Coached>(
  coach: Coach<G>,
  { view, side }: Pick<Contrast<G>, "view" | "side">,
  commands: readonly G["command"][],
  weighings: number,
): Outlook {
  const state = commands.slice(0, -1).reduce((now, command) => applied(coach, now, command), view);
  const last = must(commands.at(-1), "command");
  let [chance, margin] = [0, 0];
  for (let n = 1; n <= weighings; n++) {
    const outlook = coach.judge.weigh(state, side, last, seededRandom(-n));
    chance += outlook.chance / weighings;
    margin += outlook.margin / weighings;
  }
  return { chance, margin };
}

function faultlessPlay<G extends Coached>(
  view: G["state"],
  side: Side,
  played: readonly G["command"][],
): Shortfall<G> {
  return { view, side, played, better: played, cost: NOTHING };
}

export function shortfallOf<G extends Coached>(
  coach: Coach<G>,
  view: G["state"],
  side: Side,
  played: readonly G["command"][],
): Shortfall<G> {
  const faultless = faultlessPlay<G>(view, side, played);
  const opinion = coach.opinionOn(view);
  // Fighters are put down one at a time, and nothing is decided until that is confirmed.
  if (opinion === "none" || played.at(-1)?.kind === "deploy") return faultless;
  const { plays, weighings, trust, flattery } = CARE[opinion];
  const rivals: { better: G["command"][]; worth: Outlook }[] = [];
  let own: Outlook | undefined;
  let cost = NOTHING;
  // A play is at fault only as far as it falls short of all of Master's.
  for (let seed = 0; seed < plays; seed++) {
    const better = mastersPlay(coach, view, side, seed);
    if (better.length === 0 || deepEqual(better.slice(0, played.length), played)) return faultless;
    const { chance, margin } = (own ??= worthOf(coach, faultless, played, weighings));
    rivals.push({ better, worth: worthOf(coach, faultless, better, weighings) });
    const least = (of: keyof Outlook): number => Math.min(...rivals.map(({ worth }) => worth[of]));
    const gap = tempered(
      coach,
      { view, side, played, better },
      { chance: trust * (least("chance") - chance), margin: trust * (least("margin") - margin) },
    );
    const doubt = flattery.chance * opennessAt(chance + gap.chance / 2);
    // Points may be given up for a better chance, and that is no fault.
    if (gap.chance < -doubt) return faultless;
    cost = {
      chance: Math.max(0, gap.chance - doubt),
      margin: Math.max(0, gap.margin - flattery.margin),
    };
    if (cost.chance + cost.margin === 0) return faultless;
  }
  const { better } = must(rivals.sort((one, other) => other.worth.chance - one.worth.chance)[0], "play");
  return { view, side, played, better, cost };
}

export interface Judged<G extends Coached> extends Shortfall<G> {
  readonly at: number;
}

/** Each play among these commands, judged from its own side's view as it began. */
export function shortfallsIn<G extends Coached>(
  coach: Coach<G>,
  match: Match<G>,
  from: number,
  to: number,
): Judged<G>[] {
  const judged: Judged<G>[] = [];
  for (let at = from, start = from; at < to; at++) {
    const side = playerAt(coach, match, at);
    const { entry, state } = must(match.moments[at], "moment");
    const goesOn =
      entry.faces.length === 0 &&
      !entry.revealing &&
      !isLast(coach, entry.command, state) &&
      at + 1 < to &&
      playerAt(coach, match, at + 1) === side;
    if (side && goesOn) continue;
    if (side) {
      const entries = match.moments.slice(start, at + 1).map((moment) => moment.entry);
      const played = entries.map(({ command }) => command);
      const view = coach.game.view(stateAt(match, start), side);
      // What the app did unasked, such as a Quick game's set-up, is nobody's fault.
      const shortfall = entries.every(({ automatic }) => automatic)
        ? faultlessPlay<G>(view, side, played)
        : shortfallOf(coach, view, side, played);
      judged.push({ ...shortfall, at: start });
    }
    start = at + 1;
  }
  return judged;
}

export function totalCost(shortfalls: readonly { readonly cost: Outlook }[]): Outlook {
  return shortfalls.reduce(
    (sum, { cost }) => ({ chance: sum.chance + cost.chance, margin: sum.margin + cost.margin }),
    NOTHING,
  );
}

// Whether a puzzle's answer is as good as the weights say, when Veteran plays both sides to the end after each plan.
import type { Outlook } from "../../src/base/core/judge";
import { must } from "../../src/base/core/result";
import { veteran } from "../../src/might/bots/veteran";
import { stateIn, type Scene } from "../../src/might/content/puzzles/scene";
import { mightRecords } from "../../src/might/records";
import type { Command } from "../../src/might/rules/command";
import { scoreOf } from "../../src/might/rules/victory";
import { endingsFrom } from "../../tests/bench/coach/play-outs";

/** How each game ended for the puzzle's side, with a draw as half. Equal numbers have equal dice. */
export function endingsAfter(
  scene: Scene,
  commands: readonly Command[],
  seed: number,
  games: readonly [number, number],
): Outlook[] {
  return endingsFrom({ arena: mightRecords, veteran, scoreOf }, stateIn(scene), commands, seed, games);
}

interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/** In wins, and in VP. */
export type Lead = Readonly<Record<keyof Outlook, Estimate>>;

export function leadOver(ours: readonly Outlook[], theirs: readonly Outlook[]): Lead {
  function estimate(of: keyof Outlook): Estimate {
    const leads = theirs.map((ending, game) => must(ours[game], "game")[of] - ending[of]);
    const mean = leads.reduce((sum, lead) => sum + lead, 0) / leads.length;
    const spread = leads.reduce((sum, lead) => sum + (lead - mean) * (lead - mean), 0) / (leads.length - 1);
    return { mean, error: Math.sqrt(spread / leads.length) };
  }
  return { chance: estimate("chance"), margin: estimate("margin") };
}

/** It wins more, and its lead in wins or in VP is over so many standard errors. VP are the steadier measure. */
export function isClear({ chance, margin }: Lead, errors: number): boolean {
  return chance.mean > 0 && [chance, margin].some(({ mean, error }) => mean > errors * error);
}

const BATCH = 30;
const MOST_GAMES = 120;
/** It looks after every batch, so it asks for more standard errors than one look would need. */
const SURE = 2.5;
const LEAST_LEAD = 0.06;

/** Whether the answer clearly beats each rival. It gives up once that looks unlikely. */
export function isConfirmed(
  scene: Scene,
  answer: readonly Command[],
  rivals: readonly (readonly Command[])[],
  seed: number,
): boolean {
  const ours: Outlook[] = [];
  return rivals.every((rival) => {
    const theirs: Outlook[] = [];
    for (let games = BATCH; games <= MOST_GAMES; games += BATCH) {
      const batch = [games - BATCH, games] as const;
      if (ours.length < games) ours.push(...endingsAfter(scene, answer, seed, batch));
      theirs.push(...endingsAfter(scene, rival, seed, batch));
      const lead = leadOver(ours, theirs);
      if (lead.chance.mean >= LEAST_LEAD && isClear(lead, SURE)) return true;
      if (!isClear(lead, (SURE * games) / MOST_GAMES)) return false;
    }
    return false;
  });
}

// New game's estimates. They are many and tiny, so they are kept apart from the searches' answers.
import * as z from "zod/mini";
import { create } from "zustand";
import { causeOf } from "../../../base/core/result";
import type { MightMatchUp } from "../../content/experiment";
import type { Measured } from "../../content/fairness";
import { estimate } from "../../run/search/fair/estimate";
import { FAIR_SEED } from "./fair";
import { openPool } from "./pool";

const KEY = "might-and-fate/estimates";
export const MOST_ESTIMATES = 200;

/** A pair that is only passed through, or started at once, costs nothing. */
const SETTLE_MS = 1000;

const share = z.number().check(z.gte(0), z.lte(1));
const measured = z.object({
  score: z.object({ value: share, interval: z.tuple([share, share]), withinNoise: z.boolean() }),
  games: z.int(),
});
const SCHEMA = z.object({ version: z.literal(1), estimates: z.array(z.tuple([z.string(), measured])) });

/** The oldest first. Any that can't be read are worked out again. */
function stored(): [string, Measured][] {
  try {
    return SCHEMA.parse(JSON.parse(localStorage.getItem(KEY) ?? "null")).estimates;
  } catch {
    return [];
  }
}

/** By `fairKey`. */
export const useEstimates = create<ReadonlyMap<string, Measured>>(() => new Map(stored()));

function remember(key: string, found: Measured): void {
  // Another tab may have stored some since.
  const all = new Map([...stored(), ...useEstimates.getState(), [key, found]]);
  const estimates = [...all].slice(-MOST_ESTIMATES);
  useEstimates.setState(new Map(estimates), true);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, estimates }));
  } catch {
    // With storage full or forbidden, it lasts until the page is closed.
  }
}

/** Works it out on one worker, after a pause. Gives the way to stop. */
export function beginEstimate(
  key: string,
  matchUp: MightMatchUp,
  onFailure: (cause: string) => void,
  open = openPool,
): () => void {
  const { play, close } = open({ workers: 1 });
  const timer = setTimeout(() => {
    estimate(matchUp, { seed: FAIR_SEED, play })
      .finally(close)
      .then(
        (found) => remember(key, found),
        (error: unknown) => onFailure(causeOf(error)),
      );
  }, SETTLE_MS);
  return () => {
    clearTimeout(timer);
    close();
  };
}

import { openProgressEntry } from "../../base/files/progress";
import { MAX_MISTAKES, mergeProgress } from "../../shared/storage/progress";
import type { Outcome } from "./outcome";

const NAME = "Stars and puzzles";

/** Far more than the ladder and the puzzles can make, and few enough to leave localStorage room. */
const MAX_ENTRIES = 1000;

function refused(name: string, code: "damaged" | "too-large", message: string): Outcome {
  return { arrival: "refused", name, problem: { code, message } };
}

/** Each entry stands or falls alone. The sound ones are reported together. */
export function restoreProgress(progress: unknown): Outcome[] {
  if (!Array.isArray(progress)) return [refused(NAME, "damaged", "They are damaged: they should be a list.")];
  if (progress.length > MAX_ENTRIES) {
    const limit = MAX_ENTRIES.toLocaleString("en-GB");
    return [refused(NAME, "too-large", `They are more than the limit of ${limit} entries.`)];
  }
  const opened = progress.map(openProgressEntry);
  const outcomes = opened.flatMap((entry, index): Outcome[] =>
    entry.ok ? [] : [{ arrival: "refused", name: `${NAME}, entry ${index + 1}`, problem: entry.refusal }],
  );
  const entries = opened.flatMap((entry) => (entry.ok ? entry.value : []));
  if (entries.length === 0) return outcomes;
  const { arrival, leftOut } = mergeProgress(entries);
  if (leftOut > 0) {
    const message = `Only ${MAX_MISTAKES} are kept, so there is no room for ${leftOut} of this backup’s.`;
    outcomes.push(refused("Your own mistakes", "too-large", message));
  }
  return [...outcomes, { arrival, name: NAME }];
}

import { ok, type Result } from "../../../base/core/result";
import type { Draft } from "../../../base/files/lists/draft";
import type { Unreadable } from "../../../base/files/lists/lines";

/** How many lines of a file a reader understands. It is Infinity for one of its own files or links. */
export type Fit = Result<number, Unreadable>;

/** For entries of which none is whole, as the wrong kind's reader often finds. */
const HALF_READ = 0.5;

export function fitOf<Entry, Value>(drafted: Result<Draft<Entry, Value>, Unreadable>): Fit {
  if (!drafted.ok) return drafted;
  const { lines, problemIn } = drafted.value;
  if (lines.length === 0) return ok(Infinity);
  const entries = lines.flatMap((line) => line.entries);
  const sound = entries.filter((entry) => problemIn(entry) === null).length;
  if (sound === 0) return ok(entries.length > 0 ? HALF_READ : 0);
  return ok(sound + lines.filter(({ role }) => role === "detail").length);
}

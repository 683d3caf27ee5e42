import { quoted } from "../../../base/files/problem";
import type { ClassName } from "../../rules/classes";
import { MAX_RECRUITS } from "../setup";
import type { Terms } from "./terms";

/** Equal fighters, as far as they could be told. With an empty name, they go by their class. */
export interface Entry {
  readonly count: number | null;
  readonly name: string;
  readonly class: ClassName | null;
  readonly might: number | null;
  readonly icon?: string;
  /** Its name stands as it is, even if empty. */
  readonly isExact?: true;
  /** The text that could not be read, for each part that is null. */
  readonly said?: { readonly count?: string; readonly class?: string; readonly might?: string };
  /** Why the Might could not be told, when the text of it is not the cause. */
  readonly why?: string;
}

function isWhole(value: number | null): boolean {
  return value !== null && Number.isSafeInteger(value) && value >= 1;
}

export function overLimit(count: number, who: string): string {
  return `A count of ${count} for ${quoted(who)} goes over the limit of ${MAX_RECRUITS} fighters an import.`;
}

export function problemIn(
  terms: Terms,
  { count, name, class: className, might, said = {}, why }: Entry,
): string | null {
  const called = name || (className ? terms.nameOf(className) : "This fighter");
  const who = quoted(called);
  if (why && (!className || might === null)) return why;
  if (!className)
    return said.class
      ? terms.notAClass(said.class)
      : `${who} has no class. Give one, such as ${terms.written("soldier")} or ${terms.written("warrior")}.`;
  if (might === null && !said.might) return `${who} has no Might. Give it as a whole number, such as 6.`;
  if (!isWhole(might))
    return `The Might of ${who} must be a whole number of 1 or more, not ${quoted(String(might ?? said.might))}.`;
  if (!isWhole(count))
    return `The count of ${who} must be a whole number up to ${MAX_RECRUITS}, not ${quoted(String(count ?? said.count ?? ""))}.`;
  return count !== null && count > MAX_RECRUITS ? overLimit(count, called) : null;
}

export function pointsIn(terms: Terms, entries: readonly Entry[]): number {
  return entries.reduce(
    (sum, { count, class: id, might }) =>
      sum + (count ?? 0) * (might === null ? 0 : might + terms.surchargeOn(id)),
    0,
  );
}

export function described(terms: Terms, entries: readonly Entry[]): string {
  return entries
    .map(({ count, name, class: className, might }) => {
      const kind = className ? terms.nameOf(className) : "another class";
      return `${count ?? "?"} × ${name ? quoted(name) : kind} (${kind} M${might ?? "?"})`;
    })
    .join(", ");
}

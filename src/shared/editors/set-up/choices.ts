import { deepEqual } from "../../../base/core/equal";
import type { Item } from "../../library/items";

export interface Choice<T> {
  readonly id: string;
  readonly value: T;
  readonly group: "Yours" | "Ready-made";
  readonly summary: string;
}

export interface Choices<T> {
  readonly all: readonly Choice<T>[];
  readonly chosen: Choice<T>;
}

/** What was chosen stays on offer even if it is not in the library, or has since been changed there. */
export function offering<T>(
  saved: readonly Item<T>[],
  ready: readonly Omit<Choice<T>, "group">[],
  value: T,
): Choices<T> {
  const all: Choice<T>[] = [
    ...saved.map((item) => ({ ...item, group: "Yours" as const, summary: "From your library" })),
    ...ready.map((each) => ({ ...each, group: "Ready-made" as const })),
  ];
  const chosen = all.find((each) => each.value === value) ?? all.find((each) => deepEqual(each.value, value));
  if (chosen) return { all, chosen };
  const loose: Choice<T> = { id: "chosen", value, group: "Yours", summary: "Not in your library" };
  return { all: [loose, ...all], chosen: loose };
}

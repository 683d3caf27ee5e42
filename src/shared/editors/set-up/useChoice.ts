import type { AnyItem } from "../../../base/files/items";
import { saying, type Saying } from "../../../base/words/phrase";
import { shownName, shownTitle } from "../../../base/words/shown-name";
import { useShelf } from "../../library/items";
import { refTo, resolve, type Catalogue, type Ref } from "../../library/refs";
import { useUnread } from "../../storage/status";

export interface Offer<T> {
  readonly key: string;
  readonly ref: Ref<T>;
  readonly name: string;
  readonly group: "Yours" | "Ready-made";
  readonly summary: string;
}

export interface Choice<T> {
  readonly offers: readonly Offer<T>[];
  readonly chosen: Offer<T>;
  /** As it is now. Null if it has gone, or the library is still being read. */
  readonly value: T | null;
  /** Says that it has gone. */
  readonly problem: string | null;
  readonly loading: boolean;
}

function offer<T>(ref: Ref<T>, name: string, summary: string): Offer<T> {
  const key = ref.from === "value" ? "chosen" : ref.id;
  return { key, ref, name: shownTitle(name), summary, group: ref.from === "ready" ? "Ready-made" : "Yours" };
}

/** What a reference stands for, and what could be chosen instead. Kept up to date with the library. */
export function useChoice<T extends AnyItem>(catalogue: Catalogue<T>, ref: Ref<T>): Choice<T> {
  const { items, loaded } = useShelf(catalogue.format);
  const unread = useUnread("items");
  const offers = [
    ...items.map(({ id, value }) => offer(refTo(value, id), value.name, "From your library")),
    ...catalogue.ready.map(({ id, value, summary }) => offer<T>({ from: "ready", id }, value.name, summary)),
  ];
  const value = resolve(catalogue, ref, items);
  const name = value?.name ?? (ref.from === "library" ? ref.name : "");
  const listed = offers.find(({ key }) => ref.from !== "value" && key === ref.id);
  if (listed) return { offers, chosen: listed, value, problem: null, loading: false };

  const loading = !value && !loaded && !unread;
  const label = shownName(name) || "Unnamed";
  const chosen = loading
    ? offer(ref, label, "")
    : offer(ref, `${label} (${value ? "not saved" : "missing"})`, "Not in your library");
  const what = `The ${catalogue.format.noun} “${label}”`;
  const gone = unread
    ? `${what} is in your library, which could not be read.`
    : `${what} is no longer in your library. Choose another.`;
  return { offers: [chosen, ...offers], chosen, value, problem: value || loading ? null : gone, loading };
}

/** What has gone from among these choices, each said once. */
export function missingFrom(choices: readonly Pick<Choice<unknown>, "problem">[]): Saying[] {
  return [...new Set(choices.flatMap(({ problem }) => problem ?? []))].map((text) => saying(null, text));
}

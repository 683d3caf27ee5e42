// A choice refers to what was chosen, so that an edit in the library reaches whatever is played next.
import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import { withHeader } from "../../base/files/format";
import { openItem, type AnyItem, type ItemFormat } from "../../base/files/items";
import { shelfOf, type Item } from "./items";

export type Ref<T> =
  /** `name` is only for saying what has been deleted. */
  | { readonly from: "library"; readonly id: string; readonly name: string }
  | { readonly from: "ready"; readonly id: string }
  /** What has no item: a list from a link, a generated battlefield, or a saved experiment's copy. */
  | { readonly from: "value"; readonly value: T };

export interface ReadyItem<T> {
  readonly id: string;
  readonly value: T;
  readonly summary: string;
}

/** Everything of one kind that can be referred to. */
export interface Catalogue<T> {
  readonly format: ItemFormat<T>;
  readonly ready: readonly ReadyItem<T>[];
}

/** Without an id, the value itself is held. */
export function refTo<T extends AnyItem>(value: T, id?: string): Ref<T> {
  return id === undefined ? { from: "value", value } : { from: "library", id, name: value.name };
}

/** For a copy whose source is unknown: the ready-made or saved item that equals it, or else the copy. */
export function refLike<T extends AnyItem>(
  { format, ready }: Catalogue<T>,
  value: T,
  saved: readonly Item<T>[] = shelfOf(format),
): Ref<T> {
  const same = (each: { readonly value: T }): boolean => deepEqual(each.value, value);
  const made = ready.find(same);
  return made ? { from: "ready", id: made.id } : refTo(value, saved.find(same)?.id);
}

/** The item as it is now, or null if it has gone. The library must have been read. */
export function resolve<T extends AnyItem>(
  { format, ready }: Catalogue<T>,
  ref: Ref<T>,
  saved: readonly Item<T>[] = shelfOf(format),
): T | null {
  if (ref.from === "value") return ref.value;
  return (ref.from === "ready" ? ready : saved).find(({ id }) => id === ref.id)?.value ?? null;
}

export function refSchema<T extends AnyItem>(format: ItemFormat<T>): z.ZodMiniType<Ref<T>> {
  const whole = (value: unknown): boolean => openItem(format, withHeader(format, value as T)).ok;
  return z.union([
    z.object({ from: z.literal("library"), id: z.string(), name: z.string() }),
    z.object({ from: z.literal("ready"), id: z.string() }),
    z.object({ from: z.literal("value"), value: z.custom<T>(whole) }),
  ]);
}

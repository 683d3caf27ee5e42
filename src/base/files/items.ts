import { omit } from "es-toolkit";
import { ok, type Result } from "../core/result";
import { migrate, withHeader, type Fields, type Format } from "./format";
import { problem, type Problem } from "./problem";
import { readJson, type Contents } from "./read";
import { flawIn, type Schema } from "./schema";
import { exceedsSizeLimits } from "./size-limits";

/** A kind of thing, other than a game, that the library holds. */
export interface ItemFormat<T> extends Format {
  /** How storage and addresses name it. */
  readonly kind: string;
  readonly schema: Schema<T>;
  /** A mistake in one that may have been typed by hand, said more helpfully than its schema would. */
  typingFlaw?(body: Fields): string | null;
  /** Adds the rule options that an older item lacks. */
  fill?(stored: Fields): Fields;
  /** What is wrong with a well-formed value. A draft that merely breaks a rule is not damaged. */
  flaw?(value: T): string | null;
}

export interface AnyItem {
  readonly name: string;
}

export function itemFormat<T extends AnyItem>(
  kind: string,
  schema: Schema<T>,
  rest: Partial<Pick<ItemFormat<T>, "noun" | "migrations" | "typingFlaw" | "fill" | "flaw">> = {},
): ItemFormat<T> {
  return { kind, name: `might-and-fate/${kind}`, noun: kind, migrations: [], schema, ...rest };
}

/** What is in storage was let in once, so it is not searched again for slips of the hand. */
export function openStoredItem<T>(format: ItemFormat<T>, data: unknown): Result<T, Problem> {
  return openItem(omit(format, ["typingFlaw"]), data);
}

/** Checks a value from a file or a backup. */
export function openItem<T>(format: ItemFormat<T>, data: unknown): Result<T, Problem> {
  const body = migrate(format, data);
  if (!body.ok) return body;
  const value = (format.fill?.(body.value) ?? body.value) as T;
  const flaw = exceedsSizeLimits(value)
    ? `it holds far more than a ${format.noun} can`
    : (format.typingFlaw?.(body.value) ?? flawIn(format.schema, value) ?? format.flaw?.(value));
  return flaw ? problem("damaged", `This ${format.noun} is damaged: ${flaw}.`) : ok(value);
}

export function readItem<T>(format: ItemFormat<T>, contents: Contents): Result<T, Problem> {
  const data = readJson(contents);
  return data.ok ? openItem(format, data.value) : data;
}

export function writeItem<T extends AnyItem>(format: ItemFormat<T>, value: T): string {
  return `${JSON.stringify(withHeader(format, value), null, 2)}\n`;
}

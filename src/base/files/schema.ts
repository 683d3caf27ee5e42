import * as z from "zod/mini";
import { COLOUR_NAMES } from "../core/colours";
import type { Edit } from "../core/edit";
import { GROUNDS } from "../core/scenery";
import { SIDES } from "../core/side";
import { quoted } from "./problem";

export type Schema<T = unknown> = z.ZodMiniType<T>;

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** Compiles only if the schema and the type allow the same values, so neither can change alone. */
export function schemaOf<T>() {
  return <S extends Schema<T>>(schema: S & ([T] extends [Frozen<z.output<S>>] ? unknown : never)): S =>
    schema;
}

export const count = z.int().check(z.gte(0));
/** The id of a game or a library item, which has to fit in an address. */
export const address = z.string().check(z.regex(/^[\w-]{1,64}$/));
export const face = z.int().check(z.gte(1), z.lte(6));
export const side = z.enum(SIDES);
export const point = z.object({ x: z.number(), y: z.number() });

export function bothSides<S extends Schema>(schema: S): z.ZodMiniObject<{ A: S; B: S }> {
  return z.object({ A: schema, B: schema });
}

/** One member of a union that is told apart by `kind`. */
export function kind<const Kind extends string, Shape extends z.core.$ZodShape>(
  name: Kind | readonly Kind[],
  shape: Shape,
): z.ZodMiniObject<{ kind: z.ZodMiniLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal<readonly Kind[]>(typeof name === "string" ? [name] : name), ...shape });
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
};

function complaint(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `should be ${TYPE_NAMES[issue.expected] ?? "an object"}`;
    case "too_big":
      return `is over the limit of ${issue.maximum.toString()}`;
    case "too_small":
      return `is under the minimum of ${issue.minimum.toString()}`;
    default:
      return typeof issue.input === "string" ? `can't be ${quoted(issue.input)}` : "is not recognised";
  }
}

/** The first thing wrong with a value, and where. The value is only checked: nothing is dropped from it. */
export function flawIn(schema: Schema, value: unknown, ...place: string[]): string | null {
  const issue = z.safeParse(schema, value, { reportInput: true }).error?.issues[0];
  return issue ? `${[...place, ...issue.path.map(String)].join(".") || "it"} ${complaint(issue)}` : null;
}

const MAX_PHOTO_LENGTH = 60_000;

export const ground = z.enum(GROUNDS);
export const colour = z.enum(COLOUR_NAMES);

/** Only a picture that the file itself holds, so that opening a file never asks anything of another host. */
export const photo = z
  .string()
  .check(z.maxLength(MAX_PHOTO_LENGTH), z.regex(/^data:image\/(jpeg|png|webp);base64,[A-Za-z0-9+/]+=*$/));

/** A sandbox edit, in a game whose places have this shape. */
export function editOf<Place>(at: Schema<Place>): Schema<Edit<Place>> {
  const unit = z.string();
  return z.discriminatedUnion("kind", [
    kind("place", { unit, at }),
    kind("health", { unit, value: count }),
    kind("ready", { unit }),
    kind("purse", { side, value: count }),
  ]);
}

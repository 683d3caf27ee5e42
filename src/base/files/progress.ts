// What a player has achieved, as entries that each stand alone. They are stored, and backed up, one by one.
import * as z from "zod/mini";
import { ok, type Result } from "../core/result";
import { moment } from "./backup";
import { migrate, withHeader, type Fields, type Format } from "./format";
import { problem, type Problem } from "./problem";
import { flawIn, kind } from "./schema";

const FORMAT: Format = { name: "might-and-fate/progress", noun: "progress entry", migrations: [] };

export const MAX_STARS = 3;

/** In characters of JSON. A browser gives a site about five million for everything in localStorage. */
export const MAX_MISTAKE_LENGTH = 40_000;

const id = z.string().check(z.regex(/^[\w-]{1,100}$/));

const schema = z.discriminatedUnion("kind", [
  kind("stars", { id, stars: z.int().check(z.gte(1), z.lte(MAX_STARS)) }),
  kind("solved", { id }),
  kind("mistake", { id, game: z.string(), madeAt: moment, puzzle: z.unknown() }),
]);

export type ProgressEntry = Readonly<z.output<typeof schema>>;

/** `puzzle` holds its whole position, and is checked by its game when it is opened. */
export type KeptMistake = Omit<Extract<ProgressEntry, { kind: "mistake" }>, "kind">;

export function progressFile(entry: ProgressEntry): Fields {
  return withHeader(FORMAT, entry);
}

/** Infinite for what is nested too deeply to be written. */
function lengthOf(data: unknown): number {
  try {
    return JSON.stringify(data).length;
  } catch {
    return Infinity;
  }
}

export function openProgressEntry(data: unknown): Result<ProgressEntry, Problem> {
  const body = migrate(FORMAT, data);
  if (!body.ok) return body;
  const flaw = flawIn(schema, body.value);
  if (flaw) return problem("damaged", `This ${FORMAT.noun} is damaged: ${flaw}.`);
  if (lengthOf(data) > MAX_MISTAKE_LENGTH) {
    const limit = MAX_MISTAKE_LENGTH.toLocaleString("en-GB");
    return problem("too-large", `This ${FORMAT.noun} is longer than the limit of ${limit} characters.`);
  }
  return ok(body.value as ProgressEntry);
}

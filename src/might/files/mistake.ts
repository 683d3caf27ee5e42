// A player's own mistake, kept as a puzzle. It holds its whole position, so it outlives its game.
import * as z from "zod/mini";
import { beforeLast } from "../../base/core/plan";
import { ok, type Result } from "../../base/core/result";
import { SIDES } from "../../base/core/side";
import { migrate, withHeader, type Fields, type Format } from "../../base/files/format";
import { problem, type Problem } from "../../base/files/problem";
import { openRecord, RECORD_FORMAT } from "../../base/files/record";
import { flawIn } from "../../base/files/schema";
import type { Match } from "../../base/match/match";
import type { Phrase } from "../../base/words/phrase";
import type { Command } from "../rules/command";
import { might, type Might } from "../rules/game";
import { mightSchemas } from "./game";

const FORMAT: Format = { name: "might-and-fate/mistake", noun: "kept mistake", migrations: [] };

export interface Mistake {
  /** It opens on the position, inside an activation, and has no commands. */
  readonly start: Match<Might>;
  readonly answer: readonly Command[];
  /** The win chance that the player's own plan gave away. */
  readonly loss: number;
  readonly reason: Phrase;
}

const accent = z.object({ text: z.string(), tone: z.enum([...SIDES, "fate", "strong"]) });

const schema = z.object({
  answer: z.array(mightSchemas.command).check(z.minLength(1)),
  loss: z.number().check(z.gte(0), z.lte(1)),
  reason: z.array(z.union([z.string(), accent])),
});

export function mistakeFile({ start, ...rest }: Mistake): Fields {
  return withHeader(FORMAT, { ...rest, record: withHeader(RECORD_FORMAT, start.record) });
}

function isPlayable({ start: { record }, answer }: Mistake): boolean {
  const { state } = record.opening;
  const last = answer.at(-1);
  if (state.step.kind !== "act" || record.entries.length > 0 || !last) return false;
  try {
    return might.apply(beforeLast(might, state, answer), last, () => 1).ok;
  } catch {
    return false;
  }
}

export function openMistake(data: unknown): Result<Mistake, Problem> {
  const body = migrate(FORMAT, data);
  if (!body.ok) return body;
  const flaw = flawIn(schema, body.value);
  if (flaw) return problem("damaged", `This ${FORMAT.noun} is damaged: ${flaw}.`);
  const start = openRecord(mightSchemas, body.value.record);
  if (!start.ok) return start;
  const { answer, loss, reason } = body.value as unknown as Mistake;
  const mistake = { start: start.value, answer, loss, reason };
  return isPlayable(mistake)
    ? ok(mistake)
    : problem("damaged", `This ${FORMAT.noun} is damaged: its answer can't be played.`);
}

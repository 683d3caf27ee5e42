// What a list shows of each game is stored beside it, so that listing reads no game.
import * as z from "zod/mini";
import { bothSides, colour } from "../../base/files/schema";
import { allDone, database } from "./database";

const phrase = z.readonly(
  z.array(z.union([z.string(), z.object({ text: z.string(), tone: z.enum(["A", "B", "fate", "strong"]) })])),
);

const playable = z.object({
  stage: z.enum(["unfinished", "finished"]),
  game: z.string(),
  /** The id of its rung, if it is a battle of the ladder. */
  battle: z.optional(z.string()),
  /** What to call it until the players name it. */
  title: z.string(),
  colours: bothSides(colour),
  score: phrase,
  /** The round and whose turn it is, or the result. */
  standing: phrase,
  /** The empty board, which only its game can read. */
  board: z.unknown(),
});

const refused = z.object({ stage: z.literal("refused"), message: z.string() });

const summary = z.union([playable, refused]);

/** All that a list may show of a game, whichever game it is. It holds no secret. */
export type Summary = z.output<typeof summary>;
export type PlayableSummary = z.output<typeof playable>;
export type Stage = Summary["stage"];

export const STAGES: readonly Stage[] = ["unfinished", "finished", "refused"];

export function asSummary(value: unknown): Summary | null {
  return z.safeParse(summary, value).data ?? null;
}

/** By id, and from the index alone. */
export async function storedStages(): Promise<Map<string, Stage>> {
  const { store, done } = (await database()).transaction("summaries");
  const [ids] = await Promise.all([
    Promise.all(STAGES.map((stage) => store.index("stage").getAllKeys(stage))),
    done,
  ]);
  return new Map(STAGES.flatMap((stage, index) => (ids[index] ?? []).map((id) => [id, stage] as const)));
}

export async function loadSummary(id: string): Promise<Summary | null> {
  return asSummary(await (await database()).get("summaries", id));
}

/** Does nothing if the game has been deleted, or saved since `savedAt`, where that is given. */
export async function storeSummary(id: string, made: Summary, savedAt?: number): Promise<void> {
  const writing = (await database()).transaction(["games", "summaries"], "readwrite");
  writing.done.catch(() => undefined);
  const game = await writing.objectStore("games").get(id);
  if (!game || game.savedAt !== (savedAt ?? game.savedAt)) return;
  await allDone(writing, () => [writing.objectStore("summaries").put(made, id)]);
}

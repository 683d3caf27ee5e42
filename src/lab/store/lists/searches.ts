// Improve my list and Break my rules. Each search is kept under the id of the item that was searched.
import * as z from "zod/mini";
import { deepEqual } from "../../../base/core/equal";
import { remembered } from "../../../shared/storage/remembered";
import {
  BREAK_GAMES,
  IMPROVE_GAMES,
  type BreakQuestion,
  type BrokenRules,
  type Improvement,
  type ImproveQuestion,
} from "../../content/lists";
import { breakRules } from "../../run/search/lists/break-rules";
import { improveList } from "../../run/search/lists/improve";
import { searchesOf, type Search } from "../search/searches";

export const IMPROVING = searchesOf<ImproveQuestion, Improvement>({
  name: "improve",
  version: 1,
  budget: ({ games = IMPROVE_GAMES }) => games,
  find: (question, searching) => improveList(question, searching),
});

export const BREAKING = searchesOf<BreakQuestion, BrokenRules>({
  name: "break-rules",
  version: 1,
  budget: ({ games = BREAK_GAMES }) => games,
  find: (question, searching) => breakRules(question, searching),
});

export const BREAK_LENGTHS = { Quick: 1000, Thorough: BREAK_GAMES, Long: 10_000 };

export const useBreakLength = remembered<{ readonly games: number }>({
  name: "break-rules",
  version: 1,
  schema: z.object({ games: z.literal(Object.values(BREAK_LENGTHS)) }),
  initial: { games: BREAK_GAMES },
});

/** The items whose answers have been put away. */
export const useFolded = remembered<Readonly<Record<string, boolean>>>({
  name: "folded-answers",
  version: 1,
  schema: z.record(z.string(), z.boolean()),
  initial: {},
});

export function fold(id: string, folded: boolean): void {
  useFolded.setState({ [id]: folded });
}

export const FIRST_SEED = 1;

/** The same seed would only repeat an answer, so asking again takes the next. */
export function seedAfter<Question>(last: Search<Question, unknown> | undefined, question: Question): number {
  if (!last || !deepEqual(last.question, question)) return FIRST_SEED;
  return last.state === "done" ? last.seed + 1 : last.seed;
}

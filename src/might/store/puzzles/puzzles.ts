import { planIn } from "../../../base/core/plan";
import { must, ok, type Result } from "../../../base/core/result";
import type { Problem } from "../../../base/files/problem";
import type { KeptMistake } from "../../../base/files/progress";
import type { Match } from "../../../base/match/match";
import type { Phrase } from "../../../base/words/phrase";
import type { Counsel } from "../../../shared/session/question";
import { READY_PUZZLES } from "../../content/puzzles/puzzles";
import { setupOf, stateIn } from "../../content/puzzles/scene";
import { openMistake } from "../../files/mistake";
import type { Command } from "../../rules/command";
import { might, type Might } from "../../rules/game";
import { named } from "../../words/names";
import { mistakeTitle } from "../../words/puzzle";
import { startAt } from "./start";

/** Ready-made, or one of the player's own mistakes. */
export interface Puzzle {
  readonly id: string;
  /** Its place among the ready-made ones. */
  readonly number: number | null;
  readonly title: string;
  readonly start: Match<Might>;
  readonly answer: readonly Command[];
  /** The win chance by which a plan may fall short of the answer, and still count. */
  readonly leeway: number;
  /** Plans that are known to be worse. */
  readonly rivals: readonly (readonly Command[])[];
  readonly reason: Phrase;
}

export const PUZZLES: readonly Puzzle[] = READY_PUZZLES.map(
  ({ id, title, scene, answer, leeway, rivals, reason }, index) => {
    const state = stateIn(scene);
    const words = reason.map((part) => (typeof part === "string" ? part : named(state, part.who)));
    return {
      id,
      number: index + 1,
      title,
      start: startAt(setupOf(scene), state),
      answer,
      leeway,
      rivals: [rivals.obvious, rivals.next],
      reason: words,
    };
  },
);

const MOST_LEEWAY = 0.04;

export function puzzleFrom({ id, puzzle }: KeptMistake): Result<Puzzle, Problem> {
  const mistake = openMistake(puzzle);
  if (!mistake.ok) return mistake;
  const { start, answer, loss, reason } = mistake.value;
  const title = mistakeTitle(start.record.opening.state);
  return ok({
    id,
    number: null,
    title,
    start,
    answer,
    reason,
    rivals: [],
    leeway: Math.min(MOST_LEEWAY, loss / 2),
  });
}

interface Found {
  /** Undefined if there is no such puzzle. */
  readonly opened: Result<Puzzle, Problem> | undefined;
  /** The next of its kind that is still to be solved. */
  readonly next: Puzzle | undefined;
}

export function lookUp(
  id: string,
  { mistakes, solved }: { readonly mistakes: readonly KeptMistake[]; readonly solved: ReadonlySet<string> },
): Found {
  const all = PUZZLES.some((puzzle) => puzzle.id === id)
    ? PUZZLES.map((puzzle) => ({ id: puzzle.id, opened: ok(puzzle) }))
    : mistakes
        .filter(({ game }) => game === might.id)
        .map((kept) => ({ id: kept.id, opened: puzzleFrom(kept) }));
  const index = all.findIndex((each) => each.id === id);
  const left = [...all.slice(index + 1), ...all.slice(0, index)].filter((each) => !solved.has(each.id));
  return {
    opened: all[index]?.opened,
    next: left.flatMap(({ opened }) => (opened.ok ? opened.value : []))[0],
  };
}

export interface Marking {
  readonly solved: boolean;
  /** In win chance, against the answer. */
  readonly shortfall: number;
}

/** The leeway was set by the weights that found the puzzle. Later ones may put a rival nearer, and it must still fail. */
const SHORT_OF_A_RIVAL = 0.8;

/** Only the commands up to the first roll are sent to be judged, and none of its faces. */
export async function markingOf(
  { start, answer, leeway, rivals }: Puzzle,
  played: Match<Might>,
  weigh: Counsel<Might>["weigh"],
): Promise<Marking> {
  const { state } = start.record.opening;
  const side = must(might.pending(state).side, "side");
  const plan = planIn<Might>(played.moments.map(({ entry }) => entry));
  const chances = await weigh({ side, view: might.view(state, side), plans: [answer, plan, ...rivals] });
  const [, shortfall = 0, ...leads] = chances.map((chance) => must(chances[0], "chance") - chance);
  const allowed = Math.min(leeway, ...leads.map((lead) => SHORT_OF_A_RIVAL * Math.max(0, lead)));
  return { solved: shortfall <= allowed, shortfall };
}

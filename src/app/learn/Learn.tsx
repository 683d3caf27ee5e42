import { useEffect, type ReactNode } from "react";
import { lazily } from "../../shared/kit/lazily";
import { GAMES } from "../games";
import { loadSummariser } from "../library/games";
import { LearnPage } from "./LearnPage";

const Course = lazily(async () => (await import("./Lessons")).Course);
const Lesson = lazily(async () => (await import("./Lessons")).Lesson);

interface Props {
  /** A tab, or a lesson's id. */
  readonly place: string | undefined;
  readonly rung: string | undefined;
}

export function Learn({ place, rung }: Props): ReactNode {
  const [{ id, ladder, Puzzles }] = GAMES;
  // An unfinished battle is found by its summary, so one begun from here must be saved with it.
  useEffect(() => {
    if (place === "ladder") void loadSummariser({ game: id });
  }, [id, place]);
  if (place === "ladder" && ladder) {
    return (
      <LearnPage tab="Ladder">
        <ladder.Section asked={rung} />
      </LearnPage>
    );
  }
  if (place === "puzzles" && Puzzles) {
    return (
      <LearnPage tab="Puzzles">
        <Puzzles />
      </LearnPage>
    );
  }
  return place === undefined ? (
    <LearnPage tab="Lessons">
      <Course />
    </LearnPage>
  ) : (
    <Lesson id={place} />
  );
}

import { useState, type ReactNode } from "react";
import type { Lesson } from "../../../base/lessons/lesson";
import { createLessonSession } from "../../../shared/lessons/coach";
import type { Place } from "../../../shared/lessons/LessonCard";
import { useLesson, type CourseEntry } from "../../../shared/lessons/useLesson";
import { MIGHT_LESSONS } from "../../content/lessons/lessons";
import { BOARD_SIZE } from "../../rules/board";
import { might, type Might } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { openSession } from "../../store/session";
import { hitTable } from "../../words/book/tables";
import { MightGlimpse } from "../home/MightGlimpse";
import { MightTable } from "../table/MightTable";

function MightLesson({
  lesson,
  place,
}: {
  readonly lesson: Lesson<Might>;
  readonly place: Place;
}): ReactNode {
  const [session] = useState(() => createLessonSession(might, openSession, lesson));
  const stage = {
    place,
    cast: lesson.opening.fighters,
    boardSize: BOARD_SIZE,
    lookup: hitTable(DEFAULT_OPTIONS),
  };
  return <MightTable session={session} tableMode={useLesson(lesson, session, stage)} />;
}

export const LESSONS: readonly CourseEntry[] = MIGHT_LESSONS.map((lesson) => ({
  ...lesson,
  glimpse: <MightGlimpse state={lesson.opening} />,
  table: (place) => <MightLesson key={lesson.id} lesson={lesson} place={place} />,
}));

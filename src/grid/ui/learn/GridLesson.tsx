import { useState, type ReactNode } from "react";
import type { Lesson } from "../../../base/lessons/lesson";
import { createLessonSession } from "../../../shared/lessons/coach";
import { useLesson } from "../../../shared/lessons/useLesson";
import { grid, type Grid } from "../../rules/game";
import { openSession } from "../../store/session";
import { GridTable } from "../table/GridTable";

export function GridLesson({ lesson }: { readonly lesson: Lesson<Grid> }): ReactNode {
  const [session] = useState(() => createLessonSession(grid, openSession, lesson));
  return (
    <GridTable
      session={session}
      tableMode={useLesson(lesson, session, lesson.opening.figures, lesson.opening.map.size)}
    />
  );
}

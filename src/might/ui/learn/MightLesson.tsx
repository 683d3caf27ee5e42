import { useState, type ReactNode } from "react";
import type { Lesson } from "../../../base/lessons/lesson";
import { createLessonSession } from "../../../shared/lessons/coach";
import { useLesson } from "../../../shared/lessons/useLesson";
import { BOARD_SIZE } from "../../rules/board";
import { might, type Might } from "../../rules/game";
import { openSession } from "../../store/session";
import { MightTable } from "../table/MightTable";

export function MightLesson({ lesson }: { readonly lesson: Lesson<Might> }): ReactNode {
  const [session] = useState(() => createLessonSession(might, openSession, lesson));
  return (
    <MightTable
      session={session}
      tableMode={useLesson(lesson, session, lesson.opening.fighters, BOARD_SIZE)}
    />
  );
}

import { useState, type ReactNode } from "react";
import type { Lesson } from "../../../base/lessons/lesson";
import { createLessonSession } from "../../../shared/lessons/coach";
import { Glimpse } from "../../../shared/lessons/Glimpse";
import type { Place } from "../../../shared/lessons/LessonCard";
import { useLesson, type CourseEntry } from "../../../shared/lessons/useLesson";
import { MIGHT_LESSONS } from "../../content/lessons/lessons";
import { BOARD_SIZE } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { standing } from "../../rules/fighters";
import { might, type Might } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { State } from "../../rules/state";
import { openSession } from "../../store/session";
import { hitTable } from "../../words/book/tables";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { Shrines } from "../home/Shrines";
import { MightTable } from "../table/MightTable";

/** Larger than life, so that the icons can be made out. */
const ENLARGED = 2;

function MightGlimpse({ state }: { readonly state: State }): ReactNode {
  const { colours, fighters, ground, terrain } = state;
  const pieces = standing(state).map((of) => ({ of, at: of.at, radius: ENLARGED * radiusOf(of) }));
  return (
    <Glimpse
      colours={colours}
      size={BOARD_SIZE}
      pictured={fighters}
      pieces={pieces}
      markers={<Shrines state={state} scale={ENLARGED} />}
    >
      <BattlefieldPicture battlefield={{ name: "the lesson", ground, terrain }} pixels={320} />
    </Glimpse>
  );
}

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

import { useState, type ReactNode } from "react";
import type { Lesson } from "../../../base/lessons/lesson";
import { createLessonSession } from "../../../shared/lessons/coach";
import { Glimpse } from "../../../shared/lessons/Glimpse";
import type { Place } from "../../../shared/lessons/LessonCard";
import { useLesson, type CourseEntry } from "../../../shared/lessons/useLesson";
import { GRID_LESSON } from "../../content/lessons/lesson";
import { standing } from "../../rules/figures";
import { grid, type Grid } from "../../rules/game";
import type { State } from "../../rules/types";
import { openSession } from "../../store/session";
import { MapPicture } from "../maps/MapPicture";
import { centreOf, RADIUS } from "../marks/tokens";
import { GridTable } from "../table/GridTable";

function GridGlimpse({ state }: { readonly state: State }): ReactNode {
  const pieces = standing(state).map((of) => ({ of, at: centreOf(of.at), radius: RADIUS }));
  return (
    <Glimpse colours={state.colours} size={state.map.size} pictured={state.figures} pieces={pieces}>
      <MapPicture map={state.map} pixels={320} />
    </Glimpse>
  );
}

function GridLesson({ lesson, place }: { readonly lesson: Lesson<Grid>; readonly place: Place }): ReactNode {
  const [session] = useState(() => createLessonSession(grid, openSession, lesson));
  const stage = { place, cast: lesson.opening.figures, boardSize: lesson.opening.map.size };
  return <GridTable session={session} tableMode={useLesson(lesson, session, stage)} />;
}

export const LESSONS: readonly CourseEntry[] = [GRID_LESSON].map((lesson) => ({
  ...lesson,
  glimpse: <GridGlimpse state={lesson.opening} />,
  table: (place) => <GridLesson key={lesson.id} lesson={lesson} place={place} />,
}));

import type { ReactNode } from "react";
import { GRID_LESSON } from "../../grid/content/lessons/lesson";
import { GridLesson } from "../../grid/ui/learn/GridLesson";
import { MIGHT_LESSONS } from "../../might/content/lessons/lessons";
import { MightLesson } from "../../might/ui/learn/MightLesson";
import { Course } from "./Course";

export function Learn({ lesson: id }: { readonly lesson: string | undefined }): ReactNode {
  const lesson = MIGHT_LESSONS.find((each) => each.id === id);
  if (lesson) return <MightLesson key={id} lesson={lesson} />;
  return id === GRID_LESSON.id ? <GridLesson lesson={GRID_LESSON} /> : <Course unknown={id} />;
}

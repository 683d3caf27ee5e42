import type { Heading } from "../../base/lessons/lesson";
import { GRID_LESSON } from "../../grid/content/lessons/lesson";
import { MIGHT_LESSONS } from "../../might/content/lessons/lessons";
import { setPreferences, usePreferences } from "../../shared/storage/preferences";

export const COURSE: readonly Heading[] = [...MIGHT_LESSONS, GRID_LESSON];

export function markLearnt(id: string): void {
  const { lessons } = usePreferences.getState();
  if (!lessons.includes(id)) setPreferences({ lessons: [...lessons, id] });
}

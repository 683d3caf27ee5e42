import { Eye, GraduationCap } from "lucide-react";
import { useEffect, useMemo } from "react";
import { Link } from "wouter";
import { useStore } from "zustand";
import { markLearnt } from "../../app/learn/course";
import type { Lesson } from "../../base/lessons/lesson";
import { isFinished, progressOf } from "../../base/lessons/progress";
import { Button, buttonClass } from "../kit/Button";
import type { AnySelection, Named, SessionOf } from "../session/session";
import type { Speed } from "../storage/preferences";
import { useSpeed } from "../table/motion/speed";
import type { TableMode } from "../table/table-mode";
import { playNext } from "./coach";
import { LessonCard, type Cast } from "./LessonCard";
import styles from "./LessonCard.module.css";
import { pointerMarks } from "./pointer-marks";

/** Before each of the enemy's moves, in milliseconds. The words stay up after them, so nobody has to hurry. */
const PAUSE: Readonly<Record<Speed, number>> = { off: 150, fast: 700, normal: 1400, slow: 2400 };

/** Runs the lesson on its table: plays the enemy, points at the board, and remembers the finish. */
export function useLesson<G extends Named, Selection extends AnySelection>(
  lesson: Lesson<G>,
  session: SessionOf<G, Selection>,
  cast: Cast,
  boardSize: number,
): TableMode {
  const { match, view } = useStore(session.match);
  const progress = useMemo(() => progressOf(lesson, match), [lesson, match]);
  const { scene, enemy, goal } = progress;
  const finished = isFinished(progress);
  // The first waits longer, while the learner's own dice are still on show.
  const pause = PAUSE[useSpeed()] * (enemy === scene.enemy?.[0] ? 2 : 1);
  const marks = useMemo(
    () => goal?.pointers?.(view).flatMap((pointer) => pointerMarks(pointer, boardSize)) ?? [],
    [goal, view, boardSize],
  );

  useEffect(() => {
    if (!enemy) return undefined;
    const timer = setTimeout(() => playNext(lesson, session.match), pause);
    return () => clearTimeout(timer);
  }, [lesson, session, enemy, pause]);

  useEffect(() => {
    if (finished) markLearnt(lesson.id);
  }, [lesson, finished]);

  return {
    kind: "lesson",
    marks,
    watching: !goal,
    card: <LessonCard lesson={lesson} progress={progress} cast={cast} />,
    tools: (
      <>
        <Button aria-disabled={!goal} onClick={() => goal && playNext(lesson, session.match)}>
          <Eye /> Show me
        </Button>
        <Link href="/learn" className={buttonClass()} aria-label="Lessons">
          <GraduationCap /> <span className={styles.spare}>Lessons</span>
        </Link>
      </>
    ),
  };
}

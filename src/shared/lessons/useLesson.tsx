import { Eye, GraduationCap } from "lucide-react";
import { useEffect, useMemo, type ReactNode } from "react";
import { Link } from "wouter";
import { useStore } from "zustand";
import type { Heading, Lesson, Pointer } from "../../base/lessons/lesson";
import { isFinished, progressOf } from "../../base/lessons/progress";
import type { RuleTable } from "../../base/words/book/book";
import type { Named } from "../../base/words/sides";
import type { Mark } from "../../board/scene";
import { Button, buttonClass } from "../kit/Button";
import type { SessionOf } from "../session/session";
import { setPreferences, usePreferences, type Speed } from "../storage/preferences";
import { useSpeed } from "../table/motion/speed";
import type { TableMode } from "../table/table-mode";
import { playNext } from "./coach";
import { LessonCard, type Cast, type Place } from "./LessonCard";
import styles from "./LessonCard.module.css";

/**
 * In gold, which neither side wears in a lesson. The action runs north and south, so the label hangs
 * to one side, towards the nearer edge.
 */
function pointerMarks({ at, radius, label, place }: Pointer, boardSize: number): Mark[] {
  const around: Mark = place
    ? { kind: "area", shape: { centre: at, radius }, tone: "warn" }
    : { kind: "ring", at, radius: radius * 1.2, tone: "warn", dashed: true };
  return [
    around,
    { kind: "ring", at, radius, tone: "warn" },
    {
      kind: "label",
      at,
      clearance: radius * 1.3,
      awayFrom: [{ x: at.x > boardSize / 2 ? 0 : boardSize, y: at.y }],
      lines: [{ text: label, tone: "warn", strong: true }],
    },
  ];
}

/** Before each of the enemy's moves, in milliseconds. The words stay up after them, so nobody has to hurry. */
const PAUSE: Readonly<Record<Speed, number>> = { off: 150, fast: 700, normal: 1400, slow: 2400 };

/** A lesson as the course lists it, whichever game it teaches. */
export interface CourseEntry extends Heading {
  readonly glimpse: ReactNode;
  readonly table: (place: Place) => ReactNode;
}

interface Stage {
  readonly place: Place;
  readonly cast: Cast;
  readonly boardSize: number;
  readonly lookup?: RuleTable;
}

function markLearnt(id: string): void {
  const { lessons } = usePreferences.getState();
  if (!lessons.includes(id)) setPreferences({ lessons: [...lessons, id] });
}

/** Runs the lesson in its session: plays the enemy, points at the board, and remembers the finish. */
export function useLesson<G extends Named>(
  lesson: Lesson<G>,
  session: SessionOf<G>,
  { boardSize, ...card }: Stage,
): TableMode {
  const { match, view, behind } = useStore(session.match.shown);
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
    if (!enemy || behind) return undefined;
    const timer = setTimeout(() => playNext(lesson, session.match), pause);
    return () => clearTimeout(timer);
  }, [lesson, session, enemy, pause, behind]);

  useEffect(() => {
    if (finished) markLearnt(lesson.id);
  }, [lesson, finished]);

  return {
    kind: "lesson",
    marks,
    watching: !goal,
    card: <LessonCard lesson={lesson} progress={progress} {...card} />,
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

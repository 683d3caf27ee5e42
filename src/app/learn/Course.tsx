import { CircleCheck, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Heading } from "../../base/lessons/lesson";
import { GRID_LESSON } from "../../grid/content/lessons/lesson";
import { GridGlimpse } from "../../grid/ui/learn/GridGlimpse";
import { MIGHT_LESSONS } from "../../might/content/lessons/lessons";
import { MightGlimpse } from "../../might/ui/learn/MightGlimpse";
import { buttonClass } from "../../shared/kit/Button";
import { PageHeader } from "../../shared/kit/PageHeader";
import { usePreferences } from "../../shared/storage/preferences";
import { COURSE } from "./course";
import styles from "./Course.module.css";
import { WaysToPlay } from "./WaysToPlay";

function Tile({ lesson, children }: { readonly lesson: Heading; readonly children: ReactNode }): ReactNode {
  const done = usePreferences(({ lessons }) => lessons.includes(lesson.id));
  return (
    <li>
      <Link href={`/learn/${lesson.id}`} className={styles.tile}>
        {children}
        <h2>
          {COURSE.indexOf(lesson) + 1}. {lesson.title}
        </h2>
        <p className="muted">{lesson.blurb}</p>
        {done && (
          <span className={styles.done}>
            <CircleCheck aria-hidden /> Done
          </span>
        )}
      </Link>
    </li>
  );
}

/** `unknown` is what the address asked for, if that is no lesson. */
export function Course({ unknown }: { readonly unknown: string | undefined }): ReactNode {
  const learnt = usePreferences(({ lessons }) => lessons);
  const left = COURSE.filter(({ id }) => !learnt.includes(id));
  const done = COURSE.length - left.length;
  const [next] = left;
  return (
    <main className={styles.page}>
      <PageHeader title="Learn" />
      {unknown !== undefined && (
        <p role="alert" className="toned" data-tone="warn">
          There is no lesson called “{unknown}”. Here are the ones that there are.
        </p>
      )}
      <div className={styles.lead}>
        <p>Never played a wargame? In about ten minutes you will have. You make the moves, one at a time.</p>
        <label>
          {done} of {COURSE.length} done <progress value={done} max={COURSE.length} />
        </label>
        {next && (
          <Link href={`/learn/${next.id}`} className={buttonClass("primary")}>
            <Play /> {done === 0 ? "Start" : "Continue"} with lesson {COURSE.indexOf(next) + 1}
          </Link>
        )}
      </div>
      <ol className={styles.tiles}>
        {MIGHT_LESSONS.map((lesson) => (
          <Tile key={lesson.id} lesson={lesson}>
            <MightGlimpse state={lesson.opening} />
          </Tile>
        ))}
        <Tile lesson={GRID_LESSON}>
          <GridGlimpse state={GRID_LESSON.opening} />
        </Tile>
        <li className={`panel ${styles.onwards ?? ""}`}>
          <h2 className="name">Then play</h2>
          <p className="muted">A small game for two, or a full one against a Novice.</p>
          <WaysToPlay />
        </li>
      </ol>
    </main>
  );
}

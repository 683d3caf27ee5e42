import { ArrowRight, CircleCheck, Hourglass, Pointer } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { COURSE } from "../../app/learn/course";
import { WaysToPlay } from "../../app/learn/WaysToPlay";
import type { GameTypes } from "../../base/core/game";
import type { Side } from "../../base/core/side";
import type { Heading, Lesson } from "../../base/lessons/lesson";
import type { Progress } from "../../base/lessons/progress";
import type { Phrase } from "../../base/words/phrase";
import { HIT_TABLE } from "../../might/words/book/tables";
import { Words } from "../kit/Words";
import { RuleLink } from "../reference/RuleLink";
import { useAnnouncement } from "../table/announcements";
import { KeyButton } from "../table/KeyButton";
import styles from "./LessonCard.module.css";

export type Cast = readonly { readonly name: string; readonly side: Side }[];

const byTouch = matchMedia("(pointer: coarse)");

/** Names take their side's colour, which is how a newcomer finds them on the board. */
function inColour(text: string, cast: Cast): Phrase {
  return text.split(new RegExp(`(${cast.map(({ name }) => name).join("|")})`)).map((part) => {
    const side = cast.find(({ name }) => name === part)?.side;
    return side ? { text: part, tone: side } : part;
  });
}

function HitTable(): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{HIT_TABLE.head[0]}</th>
          <th>{HIT_TABLE.head.at(-1)}</th>
        </tr>
      </thead>
      <tbody>
        {HIT_TABLE.rows.map((row) => (
          <tr key={row[0]}>
            <td>{row[0]}</td>
            <td>{row.at(-1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Onwards({ next }: { readonly next: Heading | undefined }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <>
      <p className={styles.ask} data-tone="good">
        <CircleCheck aria-hidden /> Lesson complete
      </p>
      {next ? (
        <KeyButton look="primary" shortcut="Space" onPress={() => navigate(`/learn/${next.id}`)}>
          Next lesson <ArrowRight />
        </KeyButton>
      ) : (
        <WaysToPlay />
      )}
    </>
  );
}

interface Props<G extends GameTypes> {
  readonly lesson: Lesson<G>;
  readonly progress: Progress<G>;
  readonly cast: Cast;
}

export function LessonCard<G extends GameTypes>({ lesson, progress, cast }: Props<G>): ReactNode {
  const { done, scene, enemy, goal } = progress;
  const number = COURSE.indexOf(lesson) + 1;
  const ask = goal && (byTouch.matches ? goal.ask.replace("Click", "Tap") : goal.ask);
  useAnnouncement("lesson", scene.text);
  useAnnouncement("task", goal ? `${goal.ask} Keys: ${goal.keys}.` : enemy ? null : "Lesson complete.");
  return (
    <section className={`panel ${styles.card ?? ""}`} aria-label="Lesson">
      <header>
        <h2>
          {number}. {lesson.title}
        </h2>
        <span role="img" aria-label={`${done} of ${lesson.tasks.length} steps done`} className={styles.steps}>
          {lesson.tasks.map((_, index) => (
            <i key={index} data-done={index < done} />
          ))}
        </span>
      </header>
      <p>
        <Words phrase={inColour(scene.text, cast)} /> <RuleLink rule={scene.rule} />
      </p>
      {scene.showsHitTable && <HitTable />}
      {enemy && (
        <p className={styles.ask} data-tone="B">
          <Hourglass aria-hidden /> Watch the enemy…
        </p>
      )}
      {ask && (
        <p key={done} className={styles.ask} data-tone="warn" data-testid="task">
          <Pointer aria-hidden />
          <span>
            <Words phrase={inColour(ask, cast)} /> <small>Keys: {goal.keys}</small>
          </span>
        </p>
      )}
      {!enemy && !goal && <Onwards next={COURSE[number]} />}
    </section>
  );
}

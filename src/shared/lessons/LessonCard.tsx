import { ArrowRight, CircleCheck, Hourglass, Pointer } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { GameTypes } from "../../base/core/game";
import type { Side } from "../../base/core/side";
import type { Heading, Lesson } from "../../base/lessons/lesson";
import type { Progress } from "../../base/lessons/progress";
import type { RuleTable } from "../../base/words/book/book";
import type { Phrase } from "../../base/words/phrase";
import { BY_TOUCH, CLICK } from "../kit/touch";
import { Words } from "../kit/Words";
import { RuleLink } from "../reference/RuleLink";
import { useAnnouncement } from "../table/announcements";
import { KeyButton } from "../table/Card";
import styles from "./LessonCard.module.css";

export type Cast = readonly { readonly name: string; readonly side: Side }[];

/** Names take their side's colour, which is how a newcomer finds them on the board. */
function inColour(text: string, cast: Cast): Phrase {
  return text.split(new RegExp(`(${cast.map(({ name }) => name).join("|")})`)).map((part) => {
    const side = cast.find(({ name }) => name === part)?.side;
    return side ? { text: part, tone: side } : part;
  });
}

/** Where a lesson stands in the course. */
export interface Place {
  readonly number: number;
  readonly next: Heading | undefined;
  /** Offered after the last lesson. */
  readonly afterwards: ReactNode;
}

/** Its first and last columns. */
function Lookup({ head, rows }: RuleTable): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{head[0]}</th>
          <th>{head.at(-1)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            <td>{row[0]}</td>
            <td>{row.at(-1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Onwards({ next, afterwards }: Place): ReactNode {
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
        afterwards
      )}
    </>
  );
}

interface Props<G extends GameTypes> {
  readonly lesson: Lesson<G>;
  readonly progress: Progress<G>;
  readonly cast: Cast;
  readonly place: Place;
  readonly lookup?: RuleTable | undefined;
}

export function LessonCard<G extends GameTypes>({
  lesson,
  progress,
  cast,
  place,
  lookup,
}: Props<G>): ReactNode {
  const { done, scene, enemy, goal } = progress;
  const ask = goal?.ask.replace("Click", CLICK);
  useAnnouncement("lesson", scene.text);
  const task = goal && (BY_TOUCH ? ask : `${goal.ask} Keys: ${goal.keys}.`);
  useAnnouncement("task", task ?? (enemy ? null : "Lesson complete."));
  return (
    <section className={`panel ${styles.card ?? ""}`} aria-label="Lesson">
      <header>
        <h2>
          {place.number}. {lesson.title}
        </h2>
        <span role="img" aria-label={`${done} of ${lesson.tasks.length} steps done`} className={styles.steps}>
          {lesson.tasks.map((_, index) => (
            <i key={index} data-done={index < done} />
          ))}
        </span>
      </header>
      <p className={styles.scene}>
        <Words phrase={inColour(scene.text, cast)} /> <RuleLink rule={scene.rule} />
      </p>
      {scene.showsLookup && lookup && <Lookup {...lookup} />}
      {enemy && (
        <p className={styles.ask} data-tone="B">
          <Hourglass aria-hidden /> Watch the enemy…
        </p>
      )}
      {goal && ask && (
        <p key={done} className={styles.ask} data-tone="warn" data-testid="task">
          <Pointer aria-hidden />
          <span>
            <Words phrase={inColour(ask, cast)} /> <small>Keys: {goal.keys}</small>
          </span>
        </p>
      )}
      {!enemy && !goal && <Onwards {...place} />}
    </section>
  );
}

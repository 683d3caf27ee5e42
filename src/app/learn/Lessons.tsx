import { Bot, CircleCheck, Play, Presentation, Swords } from "lucide-react";
import { use, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Button, buttonClass } from "../../shared/kit/Button";
import tiles from "../../shared/lessons/Tiles.module.css";
import type { CourseEntry } from "../../shared/lessons/useLesson";
import type { SoloOffer } from "../../shared/session/solo-offer";
import { usePreferences } from "../../shared/storage/preferences";
import { GAMES, SHOWCASE } from "../games";
import styles from "./Learn.module.css";
import { LearnPage } from "./LearnPage";

const LOADED = Promise.all([
  Promise.all(GAMES.map(({ lessons }) => lessons())).then((lessons) => lessons.flat()),
  SHOWCASE.firstOffer(),
]);

/** Where the course leads. */
function WaysToPlay({ offer }: { readonly offer: SoloOffer }): ReactNode {
  const [, navigate] = useLocation();
  return (
    <>
      <Link href="/learn/ladder" className={buttonClass("primary")}>
        <Swords /> Climb the ladder
      </Link>
      <Link href="/demo" className={buttonClass()}>
        <Presentation /> Play the short demo
      </Link>
      <Button onClick={() => navigate(`/game/${offer.begin()}`)}>
        <Bot /> Play the computer
      </Button>
    </>
  );
}

function Tile({ lesson, number }: { readonly lesson: CourseEntry; readonly number: number }): ReactNode {
  const done = usePreferences(({ lessons }) => lessons.includes(lesson.id));
  return (
    <li>
      <Link href={`/learn/${lesson.id}`} className={tiles.tile}>
        {lesson.glimpse}
        <h2>
          {number}. {lesson.title}
        </h2>
        <p className="muted">{lesson.blurb}</p>
        {done && (
          <span className={tiles.done}>
            <CircleCheck aria-hidden /> Done
          </span>
        )}
      </Link>
    </li>
  );
}

/** `unknown` is what the address asked for, if that is no lesson. */
export function Course({ unknown }: { readonly unknown?: string }): ReactNode {
  const [course, offer] = use(LOADED);
  const learnt = usePreferences(({ lessons }) => lessons);
  const left = course.filter(({ id }) => !learnt.includes(id));
  const done = course.length - left.length;
  const [next] = left;
  return (
    <>
      {unknown !== undefined && (
        <p role="alert" className="toned" data-tone="warn">
          There is no lesson called “{unknown}”. Here are the ones that there are.
        </p>
      )}
      <div className={tiles.lead}>
        <p>Never played a wargame? In about ten minutes you will have. You make the moves, one at a time.</p>
        <label>
          {done} of {course.length} done <progress value={done} max={course.length} />
        </label>
        {next && (
          <Link href={`/learn/${next.id}`} className={buttonClass("primary")}>
            <Play /> {done === 0 ? "Start" : "Continue"} with lesson {course.indexOf(next) + 1}
          </Link>
        )}
      </div>
      <ol className={tiles.tiles}>
        {course.map((lesson, index) => (
          <Tile key={lesson.id} lesson={lesson} number={index + 1} />
        ))}
        <li className={`panel ${styles.onwards ?? ""}`}>
          <h2 className="name">Then play</h2>
          <p className="muted">Ten short battles, a small game for two, or a full one against a Novice.</p>
          <WaysToPlay offer={offer} />
        </li>
      </ol>
    </>
  );
}

export function Lesson({ id }: { readonly id: string }): ReactNode {
  const [course, offer] = use(LOADED);
  const number = course.findIndex((each) => each.id === id) + 1;
  const place = { number, next: course[number], afterwards: <WaysToPlay offer={offer} /> };
  return (
    course[number - 1]?.table(place) ?? (
      <LearnPage tab="Lessons">
        <Course unknown={id} />
      </LearnPage>
    )
  );
}

import { Puzzle as PuzzleIcon } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { beforeLast } from "../../../base/core/plan";
import { must } from "../../../base/core/result";
import { plain } from "../../../base/words/phrase";
import { buttonClass } from "../../../shared/kit/Button";
import { Message } from "../../../shared/kit/Message";
import { Words } from "../../../shared/kit/Words";
import { freshIdentity } from "../../../shared/storage/identity";
import { useProgress } from "../../../shared/storage/progress";
import { useAnnouncement } from "../../../shared/table/announcements";
import { Attempt } from "../../../shared/table/attempt/Attempt";
import { Card, CardTitle } from "../../../shared/table/Card";
import { might } from "../../rules/game";
import { lookUp, PUZZLES, type Puzzle } from "../../store/puzzles/puzzles";
import { startAt } from "../../store/puzzles/start";
import { openSession } from "../../store/session";
import { puzzleTask } from "../../words/puzzle";
import { show } from "../cards/Advice";
import { MightTable } from "../table/MightTable";
import styles from "./Puzzles.module.css";
import { PuzzleVerdict } from "./PuzzleVerdict";

function Brief({ puzzle, told }: { readonly puzzle: Puzzle; readonly told: boolean }): ReactNode {
  const { number, title, start, reason } = puzzle;
  const { state } = start.record.opening;
  const words = told ? reason : puzzleTask(might.view(state, must(might.pending(state).side, "side")));
  useAnnouncement("puzzle", plain(words));
  return (
    <div className={styles.brief}>
      <Card label="Puzzle">
        <CardTitle
          aside={told ? "The answer" : number === null ? "Your own" : `${number} of ${PUZZLES.length}`}
        >
          {title}
        </CardTitle>
        <p>
          <Words phrase={words} />
        </p>
      </Card>
    </div>
  );
}

function PuzzleTable({
  puzzle,
  next,
}: {
  readonly puzzle: Puzzle;
  readonly next: Puzzle | undefined;
}): ReactNode {
  const [told, setTold] = useState(false);
  const [start] = useState(() => {
    const { setup, opening } = puzzle.start.record;
    return startAt(setup, opening.state, freshIdentity().seed);
  });
  const marks = useMemo(() => {
    const { state } = puzzle.start.record.opening;
    return puzzle.answer.flatMap(
      (command, index, all) => show(command, beforeLast(might, state, all.slice(0, index + 1))).marks,
    );
  }, [puzzle]);
  return (
    <Attempt
      start={start}
      openSession={openSession}
      Table={MightTable}
      brief={<Brief puzzle={puzzle} told={told} />}
      marks={told ? marks : undefined}
      verdict={(tried) => (
        <PuzzleVerdict {...{ ...tried, puzzle, next, told }} onTell={() => setTold(true)} />
      )}
      tools={
        <Link href="/learn/puzzles" className={buttonClass()} aria-label="Puzzles">
          <PuzzleIcon /> <span className={styles.spare}>Puzzles</span>
        </Link>
      }
    />
  );
}

function Opened({ id }: { readonly id: string }): ReactNode {
  // Read once, so that nothing that another tab stores can disturb a try.
  const [{ opened, next }] = useState(() => lookUp(id, useProgress.getState()));
  if (opened?.ok) return <PuzzleTable puzzle={opened.value} next={next} />;
  const back = (
    <Link href="/learn/puzzles" className={buttonClass("primary")}>
      <PuzzleIcon /> Puzzles
    </Link>
  );
  return (
    <Message title={opened ? "This puzzle won’t open" : "There is no such puzzle"} actions={back}>
      <p>
        {opened?.refusal.message ??
          "The address may be mistyped. A puzzle made from your own mistake stays in the browser in which you made it."}
      </p>
    </Message>
  );
}

export function PuzzlePage({ id }: { readonly id: string }): ReactNode {
  return <Opened key={id} id={id} />;
}

import { chunk } from "es-toolkit";
import { CircleCheck, Play, Trash2 } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Link } from "wouter";
import type { KeptMistake } from "../../../base/files/progress";
import { SIDES } from "../../../base/core/side";
import { sideName } from "../../../base/words/sides";
import { Button, buttonClass } from "../../../shared/kit/Button";
import { Confirm } from "../../../shared/kit/Confirm";
import tiles from "../../../shared/lessons/Tiles.module.css";
import { forgetMistake, useProgress } from "../../../shared/storage/progress";
import { might } from "../../rules/game";
import { puzzleFrom, PUZZLES, type Puzzle } from "../../store/puzzles/puzzles";
import { puzzleBlurb } from "../../words/puzzle";
import { PuzzleGlimpse } from "./PuzzleGlimpse";
import styles from "./Puzzles.module.css";

const GRADES = ["Easier", "Middling", "Harder"];

function Tile({ puzzle: { id, number, title, start } }: { readonly puzzle: Puzzle }): ReactNode {
  const solved = useProgress((progress) => progress.solved.has(id));
  const { state } = start.record.opening;
  return (
    <Link href={`/puzzle/${id}`} className={tiles.tile}>
      <PuzzleGlimpse state={state} />
      <h3>{number === null ? title : `${number}. ${title}`}</h3>
      <p className="muted">
        {number === null ? SIDES.map((side) => sideName(state, side)).join(" against ") : puzzleBlurb(state)}
      </p>
      {solved && (
        <span className={tiles.done}>
          <CircleCheck aria-hidden /> Solved
        </span>
      )}
    </Link>
  );
}

function MistakeTile({ kept }: { readonly kept: KeptMistake }): ReactNode {
  const puzzle = useMemo(() => puzzleFrom(kept), [kept]);
  const [asking, setAsking] = useState(false);
  const label = puzzle.ok ? `Remove ${puzzle.value.title}` : "Remove this puzzle";
  return (
    <li className={puzzle.ok ? undefined : `panel ${styles.damaged ?? ""}`}>
      {puzzle.ok ? <Tile puzzle={puzzle.value} /> : <p>{puzzle.refusal.message}</p>}
      <Button
        look="quiet"
        className={puzzle.ok ? styles.forget : undefined}
        aria-label={label}
        title={label}
        onClick={() => setAsking(true)}
      >
        <Trash2 />
      </Button>
      {asking && (
        <Confirm
          title="Remove this puzzle?"
          action="Remove"
          onConfirm={() => forgetMistake(kept.id)}
          onClose={() => setAsking(false)}
        >
          It comes back only if you review its game again.
        </Confirm>
      )}
    </li>
  );
}

interface GroupProps {
  readonly title: string;
  readonly about: string;
  readonly children: readonly ReactNode[];
}

function Group({ title, about, children }: GroupProps): ReactNode {
  return (
    <section className={styles.group} aria-label={title}>
      <header>
        <h2 className="name">{title}</h2>
        <p className="muted">{about}</p>
      </header>
      {children.length > 0 && <ol className={tiles.tiles}>{children}</ol>}
    </section>
  );
}

export function Puzzles(): ReactNode {
  const { solved, mistakes } = useProgress();
  const own = mistakes.filter(({ game }) => game === might.id);
  const tally = (all: readonly { readonly id: string }[]): number =>
    all.filter(({ id }) => solved.has(id)).length;
  const next = PUZZLES.find(({ id }) => !solved.has(id));
  const ownGroup = (
    <Group
      title="Your own mistakes"
      about={
        own.length > 0
          ? `${tally(own)} of ${own.length} put right`
          : "Finish a game of Might, and its review leaves your costliest activations here."
      }
    >
      {own.map((kept) => (
        <MistakeTile key={kept.id} kept={kept} />
      ))}
    </Group>
  );
  return (
    <>
      <div className={tiles.lead}>
        <p>One fighter, one activation, and one plan that beats the rest. Its odds count, not its roll.</p>
        <label>
          {tally(PUZZLES)} of {PUZZLES.length} solved <progress value={tally(PUZZLES)} max={PUZZLES.length} />
        </label>
        {next && (
          <Link href={`/puzzle/${next.id}`} className={buttonClass("primary")}>
            <Play /> {tally(PUZZLES) === 0 ? "Start" : "Continue"} with puzzle {next.number}
          </Link>
        )}
      </div>
      {own.length > 0 && ownGroup}
      {chunk(PUZZLES, Math.ceil(PUZZLES.length / GRADES.length)).map((puzzles, grade) => (
        <Group
          key={grade}
          title={GRADES[grade] ?? ""}
          about={`${tally(puzzles)} of ${puzzles.length} solved`}
        >
          {puzzles.map((puzzle) => (
            <li key={puzzle.id}>
              <Tile puzzle={puzzle} />
            </li>
          ))}
        </Group>
      ))}
      {own.length === 0 && ownGroup}
    </>
  );
}

import { RotateCcw } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useStore } from "zustand";
import { LEVEL_NAMES } from "../../../base/core/level";
import { SIDES, type Side } from "../../../base/core/side";
import type { Seats } from "../../../base/match/seats";
import type { Verdict } from "../../../base/review/analysis";
import { roundTitle } from "../../../base/review/review";
import type { Coached } from "../../../base/review/turns";
import { sideName, type Sides } from "../../../base/words/sides";
import { Button } from "../../kit/Button";
import { Words } from "../../kit/Words";
import styles from "./Coach.module.css";
import { Plays } from "./Plays";
import type { Reviewer } from "./reviewer";

interface Choosing<G extends Coached> {
  readonly roundName: string;
  /** The one that the board shows. */
  readonly chosen: Verdict<G> | null;
  readonly onChoose: (mistake: Verdict<G>) => void;
  readonly onRetry: (mistake: Verdict<G>) => void;
}

interface DecisionProps<G extends Coached> extends Choosing<G> {
  readonly mistake: Verdict<G>;
  readonly rank: number;
}

function Decision<G extends Coached>(props: DecisionProps<G>): ReactNode {
  const { mistake, rank, roundName, chosen, onChoose, onRetry } = props;
  const open = chosen?.at === mistake.at;
  const heading = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
    // Coming back from a retry leaves the focus nowhere.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [open]);
  return (
    <li className={styles.decision} data-open={open}>
      <button ref={heading} type="button" aria-expanded={open} onClick={() => onChoose(mistake)}>
        <i aria-hidden>{rank}</i>
        <span>
          <b>{roundTitle(roundName, mistake.round)}</b> · cost {mistake.price}
        </span>{" "}
        <span>
          <Words phrase={mistake.reason} />
        </span>
      </button>
      {open && (
        <div>
          <Plays played={mistake.played} better={mistake.better} />
          <Button look="primary" onClick={() => onRetry(mistake)}>
            <RotateCcw /> Try again
          </Button>
        </div>
      )}
    </li>
  );
}

interface Props<G extends Coached> extends Choosing<G> {
  readonly reviewer: Reviewer<G>;
  readonly sides: Sides;
  readonly seats: Seats;
}

/** Each side's costliest decisions, a person's before the computer's. */
export function Decisions<G extends Coached>({ reviewer, sides, seats, ...choosing }: Props<G>): ReactNode {
  const { analysis, fault } = useStore(reviewer);
  if (analysis?.withheld)
    return (
      <p className="muted">
        A better move could give a secret mission away, so these wait until the game is over.
      </p>
    );
  const none = analysis?.account
    ? "The coach found no decision that cost much."
    : fault
      ? "The coach stopped before it found any."
      : "Looking…";
  const order: readonly Side[] = seats.A && !seats.B ? SIDES.toReversed() : SIDES;
  return (
    <div className={styles.sides}>
      {order.map((side) => {
        const mistakes = analysis?.mistakes[side] ?? [];
        const [name, level] = [sideName(sides, side), seats[side]];
        return (
          <section key={side} data-tone={side} aria-label={`Costliest decisions of ${name}`}>
            <h3>
              <span className="name toned">{name}</span> {level && <small>{LEVEL_NAMES[level]}</small>}
            </h3>
            {mistakes.length === 0 && <p className="muted">{none}</p>}
            <ol>
              {mistakes.map((mistake, index) => (
                <Decision key={mistake.at} mistake={mistake} rank={index + 1} {...choosing} />
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}

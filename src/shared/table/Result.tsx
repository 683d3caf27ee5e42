import { Trophy } from "lucide-react";
import { createElement, Suspense, useContext, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { LEVEL_NAMES } from "../../base/core/level";
import { SIDES, type PerSide, type Side } from "../../base/core/side";
import { stepUp, type Seats } from "../../base/match/seats";
import type { Accent, Phrase } from "../../base/words/phrase";
import { Button, buttonClass } from "../kit/Button";
import { Dialog, DialogButtons } from "../kit/Dialog";
import { Words } from "../kit/Words";
import type { AnyMatch } from "../library/games";
import { Card, CardTitle } from "./Card";
import cards from "./cards.module.css";
import { ResultOfferContext } from "./result-offer";
import styles from "./Result.module.css";
import { isFreePlay, useTableMode } from "./table-mode";

interface Score {
  readonly name: Accent;
  readonly sums: readonly (readonly [what: string, amount: number])[];
  readonly total: string;
}

interface Props {
  readonly match: AnyMatch;
  readonly headline: Phrase;
  readonly winner: Side | "draw";
  readonly preface: ReactNode;
  readonly scores: PerSide<Score>;
  /** Each side's best fighter, under its score. */
  readonly best: ReactNode;
  readonly seats: Seats;
  readonly onAgain: (swap: boolean) => void;
  readonly onNextLevel: (seats: Seats) => void;
  /** Follows the scores, which make room for it. */
  readonly children?: ReactNode;
}

/** The end of any game: a dialog, and a card that opens it again. */
export function Result({
  match,
  headline,
  winner,
  preface,
  scores,
  best,
  seats,
  onAgain,
  onNextLevel,
  children,
}: Props): ReactNode {
  const tableMode = useTableMode();
  const saved = tableMode.kind === "saved";
  const [open, setOpen] = useState(isFreePlay(tableMode));
  const offer = useContext(ResultOfferContext);
  const next = saved && !offer ? stepUp(seats, winner) : null;
  const title = <Words phrase={headline} />;
  return (
    <Card label="Result" tone={winner}>
      <CardTitle>{title}</CardTitle>
      <Button look={saved ? "primary" : "plain"} onClick={() => setOpen(true)}>
        <Trophy /> {saved ? "Result and rematch" : "See the result"}
      </Button>
      {open && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          {preface && <p>{preface}</p>}
          <div className={styles.sums} data-compact={Boolean(children)}>
            {SIDES.map((side) => (
              <section key={side} data-tone={side} data-won={side === winner} data-testid={`sum-${side}`}>
                <Trophy aria-hidden />
                <h3 className="name">
                  <Words phrase={[scores[side].name]} />
                </h3>
                {scores[side].sums.map(([what, amount], index) => (
                  <p key={index}>
                    <span>{what}</span> <b>{amount}</b>
                  </p>
                ))}
                <strong>{scores[side].total}</strong>
              </section>
            ))}
            {best}
          </div>
          {children}
          <div className={styles.onward}>
            {next && (
              <p className={cards.offer}>
                You beat a {LEVEL_NAMES[next.beaten]}. Ready for the next level?
                <Button look="primary" onClick={() => onNextLevel(next.seats)}>
                  Play a {LEVEL_NAMES[next.level]}
                </Button>
              </p>
            )}
            <Suspense>{saved && offer && createElement(offer, { match })}</Suspense>
            <DialogButtons>
              <Button look="quiet" onClick={() => setOpen(false)}>
                Look at the board
              </Button>
              {tableMode.afterwards}
              {saved && (
                <>
                  <Link href="/" className={buttonClass()}>
                    Home
                  </Link>
                  <Link href={`/replay/${match.record.id}`} className={buttonClass()}>
                    Replay and review
                  </Link>
                </>
              )}
              {saved && !offer && (
                <>
                  <Button onClick={() => onAgain(false)}>Rematch</Button>
                  <Button look={next ? "plain" : "primary"} onClick={() => onAgain(true)}>
                    Rematch, sides swapped
                  </Button>
                </>
              )}
            </DialogButtons>
          </div>
        </Dialog>
      )}
    </Card>
  );
}

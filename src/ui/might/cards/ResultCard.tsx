import { ArrowLeftRight, RotateCcw, Trophy } from "lucide-react";
import { lazy, Suspense, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { SIDES, type Side } from "../../../core/side";
import type { State, StepOf } from "../../../rules/might/state";
import { tallyOf } from "../../../rules/might/victory";
import { playAgain } from "../../../store/new-game";
import { sideNamed } from "../../../words/sides";
import { prompt } from "../../../words/might/prompt";
import { count } from "../../../words/numbers";
import { Button, buttonClass } from "../../kit/Button";
import { Dialog, DialogButtons } from "../../kit/Dialog";
import { Words } from "../../kit/Words";
import { Card, CardTitle } from "../../table/Card";
import { useMatch, useView } from "../context";
import styles from "./ResultCard.module.css";

const Reveal = lazy(async () => ({ default: (await import("../missions/Reveal")).Reveal }));

/** The parts of a side's total. The reveal itemises a score that is all from missions. */
function sumsOf(view: State, side: Side): (readonly [what: string, vp: number])[] {
  const { fate, kills, fateVp, killVp, missionVp } = tallyOf(view, side);
  const { options } = view;
  const standard = [
    [`${fate} Fate × ${options.fateVp}`, fateVp],
    [`${count(kills, "kill")} × ${options.killVp}`, killVp],
  ] as const;
  if (options.missions === "none") return [...standard];
  return options.standardVp ? [["Missions", missionVp], ...standard] : [];
}

export function ResultCard({ step }: { readonly step: StepOf<"over"> }): ReactNode {
  const view = useView();
  const { record } = useMatch();
  const [, navigate] = useLocation();
  const [open, setOpen] = useState(true);
  const withMissions = view.missions.length > 0;
  const headline = <Words phrase={prompt(view, undefined)} />;
  const again = (swap: boolean): void => navigate(`/game/${playAgain(record, { swap })}`);
  return (
    <Card label="Result" tone={step.winner}>
      <CardTitle>{headline}</CardTitle>
      <Button look="primary" onClick={() => setOpen(true)}>
        <Trophy /> Result and rematch
      </Button>
      {open && (
        <Dialog wide title={headline} onClose={() => setOpen(false)}>
          {step.conceded && (
            <p>
              <Words phrase={[sideNamed(view, step.conceded), " conceded. The score stood like this:"]} />
            </p>
          )}
          <div className={styles.sums} data-compact={withMissions}>
            {SIDES.map((side) => (
              <section
                key={side}
                data-tone={side}
                data-won={side === step.winner}
                data-testid={`sum-${side}`}
              >
                <Trophy aria-hidden />
                <h3 className="name">
                  <Words phrase={[sideNamed(view, side)]} />
                </h3>
                {sumsOf(view, side).map(([what, vp]) => (
                  <p key={what}>
                    <span>{what}</span> <b>{vp}</b>
                  </p>
                ))}
                <strong>{tallyOf(view, side).total} VP</strong>
              </section>
            ))}
          </div>
          {withMissions && (
            <Suspense>
              <Reveal step={step} />
            </Suspense>
          )}
          <DialogButtons>
            <Button look="quiet" onClick={() => setOpen(false)}>
              Look at the board
            </Button>
            <Link href="/" className={buttonClass()}>
              Home
            </Link>
            <Button onClick={() => again(false)}>
              <RotateCcw /> Rematch
            </Button>
            <Button look="primary" onClick={() => again(true)}>
              <ArrowLeftRight /> Rematch, sides swapped
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </Card>
  );
}

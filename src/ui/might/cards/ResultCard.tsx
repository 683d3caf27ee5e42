import { ArrowLeftRight, RotateCcw, Trophy } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { SIDES } from "../../../core/side";
import type { StepOf } from "../../../rules/might/state";
import { tallyOf } from "../../../rules/might/victory";
import { playAgain } from "../../../store/new-game";
import { sideNamed } from "../../../words/might/names";
import { prompt } from "../../../words/might/prompt";
import { count } from "../../../words/numbers";
import { Button, buttonClass } from "../../kit/Button";
import { Dialog, DialogButtons } from "../../kit/Dialog";
import { Words } from "../../kit/Words";
import { Card, CardTitle } from "../../table/Card";
import { useMatch, useView } from "../context";
import styles from "./ResultCard.module.css";

export function ResultCard({ step }: { readonly step: StepOf<"over"> }): ReactNode {
  const view = useView();
  const { record } = useMatch();
  const [, navigate] = useLocation();
  const [open, setOpen] = useState(true);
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
          <div className={styles.sums}>
            {SIDES.map((side) => {
              const { fate, kills, fateVp, killVp, total } = tallyOf(view, side);
              return (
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
                  <p>
                    <span>
                      {fate} Fate × {view.options.fateVp}
                    </span>{" "}
                    <b>{fateVp}</b>
                  </p>
                  <p>
                    <span>
                      {count(kills, "kill")} × {view.options.killVp}
                    </span>{" "}
                    <b>{killVp}</b>
                  </p>
                  <strong>{total} VP</strong>
                </section>
              );
            })}
          </div>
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

import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { opponent, perSide } from "../../../core/side";
import { standing } from "../../../rules/grid/figures";
import type { State, StepOf } from "../../../rules/grid/types";
import { playGridAgain } from "../../../store/grid/new-game";
import { prompt } from "../../../words/grid/prompt";
import { count } from "../../../words/numbers";
import { phrase, type Phrase } from "../../../words/phrase";
import { sideNamed } from "../../../words/sides";
import { Words } from "../../kit/Words";
import { Result } from "../../table/Result";
import { useMatch, useView } from "../context";

function howItEnded(view: State, { winner, ending }: StepOf<"over">): Phrase {
  if (winner === "draw" || ending === "turn-limit")
    return [`The limit of ${count(view.options.turnLimit, "turn")} was reached.`];
  if (ending === "target")
    return [`The race to ${count(view.options.target, "point")} took ${count(view.round, "turn")}.`];
  return phrase`${sideNamed(view, opponent(winner))} ${ending === "conceded" ? "conceded" : "has no figures left"}.`;
}

export function ResultCard({ step }: { readonly step: StepOf<"over"> }): ReactNode {
  const view = useView();
  const { record } = useMatch();
  const [, navigate] = useLocation();
  return (
    <Result
      headline={prompt(view)}
      winner={step.winner}
      preface={<Words phrase={howItEnded(view, step)} />}
      scores={perSide((side) => ({
        name: sideNamed(view, side),
        sums: [
          ["Figures standing", standing(view, side).length],
          ["Enemies slain", view.figures.filter((each) => each.side !== side && each.life === 0).length],
        ],
        total: count(view.points[side], "point"),
      }))}
      onAgain={(swap) => navigate(`/game/${playGridAgain(record, { swap })}`)}
    />
  );
}

import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { opponent, perSide, type Side } from "../../../base/core/side";
import type { Match } from "../../../base/match/match";
import { seatsOf } from "../../../base/match/seats";
import { count } from "../../../base/words/numbers";
import { phrase, type Phrase } from "../../../base/words/phrase";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { nameAfter } from "../../../shared/library/games";
import { BestOfSides } from "../../../shared/table/BestOfSides";
import { Result } from "../../../shared/table/Result";
import { bestFigures } from "../../review/best";
import type { Grid } from "../../rules/game";
import type { State, StepOf } from "../../rules/types";
import { playGridAgain } from "../../store/new-game";
import { figureName } from "../../words/names";
import { prompt } from "../../words/prompt";
import { useMatch, useView } from "../context";

function howItEnded(view: State, { winner, ending }: StepOf<"over">): Phrase {
  if (winner === "draw" || ending === "turn-limit")
    return [`The limit of ${count(view.options.turnLimit, "turn")} was reached.`];
  if (ending === "target")
    return [`The race to ${count(view.options.target, "point")} took ${count(view.round, "turn")}.`];
  return phrase`${sideNamed(view, opponent(winner))} ${ending === "conceded" ? "conceded" : "has no figures left"}.`;
}

const SCORERS_NAMED = 4;

/** The figures that earned most of a side's points, and then the remainder. */
function scorersOf({ moments }: Match<Grid>, view: State, side: Side): (readonly [string, number])[] {
  const earners = moments
    .flatMap(({ entry }) => entry.events)
    .flatMap((event) => (event.kind === "scored" ? event.figures[side] : []));
  const best = view.figures
    .filter(({ id }) => earners.includes(id))
    .map((figure) => [figureName(figure), earners.filter((id) => id === figure.id).length] as const)
    .sort(([, one], [, other]) => other - one)
    .slice(0, SCORERS_NAMED);
  const rest = best.reduce((left, [, points]) => left - points, view.points[side]);
  return rest > 0 ? [...best, ["The others", rest]] : best;
}

export function ResultCard({ step }: { readonly step: StepOf<"over"> }): ReactNode {
  const view = useView();
  const match = useMatch();
  const [, navigate] = useLocation();
  return (
    <Result
      headline={prompt(view)}
      winner={step.winner}
      preface={<Words phrase={howItEnded(view, step)} />}
      scores={perSide((side) => ({
        name: sideNamed(view, side),
        sums: scorersOf(match, view, side),
        total: count(view.points[side], "point"),
      }))}
      best={
        <BestOfSides
          title="Best figure"
          best={bestFigures(match)}
          nameOf={figureName}
          earnings={(points) => count(points, "point")}
        />
      }
      match={match}
      seats={seatsOf(match.record)}
      onNextLevel={(seats) =>
        void import("../home/solo").then(async ({ playNextLevel }) =>
          navigate(`/game/${await playNextLevel(match.record, seats)}`),
        )
      }
      onAgain={(swap) =>
        navigate(`/game/${nameAfter(match, playGridAgain(match.record, { swap }), "rematch")}`)
      }
    />
  );
}

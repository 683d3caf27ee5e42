import { opponent, perSide } from "../../../base/core/side";
import { stateOf, type Match } from "../../../base/match/match";
import { count } from "../../../base/words/numbers";
import { phrase, type Phrase } from "../../../base/words/phrase";
import { sideNamed } from "../../../base/words/sides";
import { nameAfter } from "../../../shared/library/games";
import type { Ending } from "../../../shared/replay/result/ending";
import type { Grid } from "../../rules/game";
import type { State, StepOf } from "../../rules/types";
import { playGridAgain } from "../../store/new-game";
import { prompt } from "../../words/prompt";

function howItEnded(view: State, { winner, ending }: StepOf<"over">): Phrase {
  if (winner === "draw" || ending === "turn-limit")
    return [`The limit of ${count(view.options.turnLimit, "turn")} was reached.`];
  if (ending === "target")
    return [`The race to ${count(view.options.target, "point")} took ${count(view.round, "turn")}.`];
  return phrase`${sideNamed(view, opponent(winner))} ${ending === "conceded" ? "conceded" : "has no figures left"}.`;
}

export function gridEnding(match: Match<Grid>): Ending | null {
  const view = stateOf(match);
  const { step } = view;
  if (step.kind !== "over") return null;
  return {
    headline: prompt(view),
    winner: step.winner,
    remark: howItEnded(view, step),
    scores: perSide((side) => ({
      name: sideNamed(view, side),
      sums: [],
      total: count(view.points[side], "point"),
    })),
    rematch: (swap) => nameAfter(match, playGridAgain(match.record, { swap }), "rematch"),
    nextLevel: async (seats) => (await import("../home/solo")).playNextLevel(match.record, seats),
  };
}

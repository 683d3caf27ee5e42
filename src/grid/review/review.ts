import { stateOf, wasEdited, type Match, type Moment } from "../../base/match/match";
import { fairMoments, luckOf, ownRoll, rollOffs, type Roll } from "../../base/review/luck";
import type { GameReview } from "../../base/review/review";
import { roundsOf } from "../../base/review/rounds";
import { oddsOf } from "../rules/attack";
import { figureOf } from "../rules/figures";
import type { Grid } from "../rules/game";

function rollsIn({ entry, state }: Moment<Grid>): Roll[] {
  return entry.events.flatMap((event) => {
    if (event.kind === "rolled-off") return rollOffs("activations", event.faces, (faces) => faces);
    if (event.kind !== "attacked") return [];
    const odds = oddsOf(event.attack).map(({ damage, chance }) => ({ value: damage, chance }));
    return [ownRoll("damage", figureOf(state, event.attack.attacker).side, { value: event.damage, odds })];
  });
}

export function gridReview(match: Match<Grid>): GameReview {
  const { names, colours, step } = stateOf(match);
  return {
    sides: { names, colours },
    over: step.kind === "over",
    terms: { round: "Turn", score: "Points" },
    rounds: roundsOf(match).map(({ number, from, end }) => ({ number, from, score: end.points })),
    secrets: false,
    edited: wasEdited(match.record),
    luck: luckOf(["damage", "activations"], fairMoments(match).flatMap(rollsIn)),
  };
}

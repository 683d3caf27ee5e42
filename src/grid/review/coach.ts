import { meanBy, sumBy } from "es-toolkit";
import { must } from "../../base/core/result";
import type { Coach, Throw } from "../../base/review/coach";
import { UNTIED } from "../../base/review/luck";
import { count } from "../../base/words/numbers";
import { gridJudge } from "../bots/master/master";
import { landBlow, oddsOf } from "../rules/attack";
import type { Grid } from "../rules/game";
import type { State } from "../rules/types";
import { playOf } from "./play";
import { reasonFor } from "./reason";
import { played } from "./rehearsal";
import { scorersPrice } from "./score";
import { stretchInWords } from "./story";
import { gridTurns } from "./turns";

/** A roll and all that it might have been are weighed alike, so luck averages 0. */
function luckOf({ before, command, faces, after, side }: Throw<Grid>): number {
  const chanceIn = (state: State): number => gridJudge.outlook(state, side).chance;
  if (command.kind === "roll-off")
    return after.step.kind === "roll-off-due" && after.round === before.round
      ? 0
      : chanceIn(after) - meanBy(UNTIED, ({ A, B }) => chanceIn(played(before, command, [A, B]).state));
  const { events } = played(before, command, faces);
  const { attack, damage } = must(
    events.find((event) => event.kind === "attacked"),
    "attack",
  );
  const dealing = (amount: number): number => chanceIn(landBlow(before, attack, amount).state);
  return dealing(damage) - sumBy(oddsOf(attack), (odds) => odds.chance * dealing(odds.damage));
}

export const gridCoach: Coach<Grid> = {
  ...gridTurns,
  judge: gridJudge,
  round: "Turn",
  points: (amount) => count(amount, "point"),
  winner: ({ step }) => (step.kind === "over" ? step.winner : null),
  activeIn: ({ step }) => (step.kind === "act" ? step.activation.figure : null),
  fallenIn: ({ figures }) =>
    figures.filter(({ life }) => life === 0).map(({ id, side }) => ({ unit: id, side })),
  opinionOn: ({ step }) => (step.kind === "deploy" ? "loose" : "firm"),
  scorersPrice,
  standsAlone: () => false,
  luckOf,
  tell: stretchInWords,
  playOf,
  reasonFor,
};

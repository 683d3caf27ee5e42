import { inOneReason, type Why } from "../../../base/core/bot";
import { opponent } from "../../../base/core/side";
import { percent } from "../../../base/words/numbers";
import { oddsOf } from "../../rules/attack";
import { standing } from "../../rules/figures";
import { terrainAt } from "../../rules/map";
import type { Square } from "../../rules/square";
import { earnsPoint } from "../../rules/turns";
import type { Attack, Standing, State } from "../../rules/types";
import type { Plan } from "./plans";
import { riskAt, type Stakes } from "./stakes";

function errand(state: State, { stepsTo }: Stakes, figure: Standing, to: Square): string | null {
  const from = figure.at;
  if (earnsPoint(state, to))
    return earnsPoint(state, from)
      ? "still scores from its new square"
      : "can score from beside the objective";
  if (!earnsPoint(state, from) && stepsTo(to) < stepsTo(from)) return "heads for an objective";
  const enemies = standing(state, opponent(figure.side));
  const isSafer = riskAt(state, enemies, figure, to) < riskAt(state, enemies, figure, from);
  return isSafer ? "is in less danger on its new square" : null;
}

function blow(attack: Attack): Why {
  const odds = oddsOf(attack);
  const chanceOf = (amount: number): number => odds.find(({ damage }) => damage === amount)?.chance ?? 0;
  const kill = chanceOf(attack.targetLife);
  const hope = kill > 0 ? `${percent(kill)} odds to slay` : `${percent(1 - chanceOf(0))} odds to wound`;
  return [`has ${hope} `, { who: attack.target }];
}

/** It tells only of what is about to be played, since a move after an attack may yet change. */
export function reasonFor(
  state: State,
  stakes: Stakes,
  { turn, move, attack, strikesFirst }: Plan,
): Why | undefined {
  if (!move || strikesFirst) {
    if (!attack) return undefined;
    return !move && earnsPoint(state, turn.figure.at)
      ? ["keeps scoring where it stands, and ", ...blow(attack)]
      : blow(attack);
  }
  const to = move.turn.figure.at;
  const going = errand(state, stakes, turn.figure, to);
  const clauses: Why[] = [
    ...(going ? [[going]] : []),
    ...(terrainAt(state.map, to) === "cover" ? [["is harder to hurt in cover"]] : []),
    ...(attack ? [blow(attack)] : []),
  ];
  return inOneReason(clauses);
}

import type { Why } from "../../base/core/bot";
import { opponent } from "../../base/core/side";
import { oddsOf } from "../rules/attack";
import { standing } from "../rules/figures";
import { terrainAt } from "../rules/map";
import type { Square } from "../rules/square";
import { earnsPoint } from "../rules/turns";
import type { Attack, Standing, State } from "../rules/types";
import type { Plan } from "./plans";
import { riskAt, type Stakes } from "./stakes";

function errand(state: State, { stepsTo }: Stakes, figure: Standing, to: Square): string {
  const from = figure.at;
  if (earnsPoint(state, to))
    return earnsPoint(state, from) ? "shifts to another scoring square" : "takes a square by an objective";
  if (!earnsPoint(state, from) && stepsTo(to) < stepsTo(from)) return "heads for an objective";
  const enemies = standing(state, opponent(figure.side));
  const isSafer = riskAt(state, enemies, figure, to) < riskAt(state, enemies, figure, from);
  return isSafer ? "moves to safer ground" : "shifts its ground";
}

function blow(attack: Attack): Why {
  const kill = oddsOf(attack).find(({ damage }) => damage === attack.targetLife);
  const odds = kill ? [` (${Math.round(100 * kill.chance)}% to slay)`] : [];
  return ["attacks ", { who: attack.target }, ...odds];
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
      ? ["holds its objective and ", ...blow(attack)]
      : blow(attack);
  }
  const to = move.turn.figure.at;
  const going =
    errand(state, stakes, turn.figure, to) + (terrainAt(state.map, to) === "cover" ? ", in cover" : "");
  return attack ? [`${going}, and `, ...blow(attack)] : [going];
}

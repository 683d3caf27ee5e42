import { bestOf, type Why } from "../../base/core/bot";
import { opponent } from "../../base/core/side";
import { distance, within } from "../../base/geometry/point";
import type { Turn } from "../rules/activation";
import { CLASSES } from "../rules/classes";
import { gapBetween, gapTo, standing } from "../rules/fighters";
import { shrinesOf, shrinesReached } from "../rules/shrines";
import { isVisible } from "../rules/sight";
import type { Standing } from "../rules/state";
import type { Forecast } from "./forecast";
import type { Plan } from "./plans";

// Each clause is checked against the position, and none may give a secret mission away.

function errand({ state, stakes }: Forecast, from: Standing, to: Standing): Why | null {
  if (stakes.roundsLeft === 0 && state.options.missions === "none") return null;
  const before = shrinesReached(state, [from]);
  const now = shrinesReached(state, [to]);
  const taken = now.find((number) => !before.includes(number));
  const friends = standing(state, from.side).filter(({ id }) => id !== from.id);
  if (taken !== undefined)
    return [`${shrinesReached(state, friends).includes(taken) ? "reinforces" : "takes"} shrine ${taken}`];
  return now[0] === undefined ? null : [`holds shrine ${now[0]}`];
}

function heading({ state, stakes }: Forecast, from: Standing, to: Standing): Why {
  const walked = distance(from.at, to.at);
  const enemy = bestOf(standing(state, opponent(from.side)), (each) => -gapBetween(to, each));
  const shrine = bestOf(shrinesOf(state), ({ at }) => gapTo(from, at) - gapTo(to, at) - gapTo(to, at) / 100);
  const closed = enemy ? gapBetween(from, enemy) - gapBetween(to, enemy) : 0;
  const neared = shrine && stakes.roundsLeft > 1 ? gapTo(from, shrine.at) - gapTo(to, shrine.at) : 0;
  if (shrine && neared > Math.max(closed, walked * 0.8)) return [`heads towards shrine ${shrine.number}`];
  if (!enemy || Math.abs(closed) < walked / 3) return ["shifts its ground"];
  return [closed > 0 ? "closes on " : "falls back from ", { who: enemy.id }];
}

function shelter({ state }: Forecast, from: Standing, to: Standing): Why | null {
  const lost = standing(state, opponent(from.side)).filter(
    (enemy) => CLASSES[enemy.class].shoots && isVisible(state, enemy, from) && !isVisible(state, enemy, to),
  );
  const worst = bestOf(lost, ({ might }) => might);
  return worst ? ["out of sight of ", { who: worst.id }] : null;
}

export function reasonFor(
  forecast: Forecast,
  { fighter, activation }: Turn,
  { move, ducks, attack, defends }: Plan,
): Why | undefined {
  const end = move && !ducks ? move.turn.fighter : fighter;
  const moves = !within(distance(fighter.at, end.at), 0);
  if (!moves && !attack && activation.spent > 0) return undefined;
  const charges = attack?.modifiers.some(({ name }) => name === "charge");
  const verb = charges ? "charges " : attack?.melee ? "strikes " : moves ? "moves to shoot " : "shoots ";
  const clauses = [
    (moves || activation.spent === 0 ? errand(forecast, fighter, end) : null) ??
      (moves && !attack ? heading(forecast, fighter, end) : null),
    attack && [verb, { who: attack.target }],
    ducks ? ["keeping actions to move"] : moves && shelter(forecast, fighter, end),
    !attack && defends && ["braces for the reply"],
  ].filter((clause) => clause !== null && clause !== false);
  if (clauses.length === 0) return ["sees nothing to gain by moving"];
  return clauses.flatMap((clause, index) => (index === 0 ? clause : [", ", ...clause]));
}

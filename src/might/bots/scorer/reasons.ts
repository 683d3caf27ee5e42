import { bestOf, inOneReason, type Why } from "../../../base/core/bot";
import { opponent } from "../../../base/core/side";
import { distance, within } from "../../../base/geometry/point";
import { percent } from "../../../base/words/numbers";
import { freshTurn, type Turn } from "../../rules/activation";
import { gapBetween, gapTo, standing } from "../../rules/fighters";
import { oddsOf } from "../../rules/odds";
import { shrinesOf, shrinesReached } from "../../rules/shrines";
import { isVisible } from "../../rules/sight";
import type { Attack, Standing, State } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import type { Forecast } from "./forecast";
import type { Plan } from "./plans";

// Each clause is checked against the position, and none may give a secret mission away.

function errand({ state, stakes }: Forecast, from: Standing, to: Standing): Why | null {
  if (stakes.roundsLeft === 0 && state.options.missions === "none") return null;
  const before = shrinesReached(state, [from]);
  const now = shrinesReached(state, [to]);
  const taken = now.find((number) => !before.includes(number));
  const friends = standing(state, from.side).filter(({ id }) => id !== from.id);
  const pay = stakes.roundsLeft > 0 ? " for next round's Fate" : "";
  if (taken === undefined) return now[0] === undefined ? null : [`holds shrine ${now[0]}${pay}`];
  return shrinesReached(state, friends).includes(taken)
    ? [`backs up a friend at shrine ${taken}`]
    : [`takes shrine ${taken}${pay}`];
}

function heading({ state, stakes }: Forecast, from: Standing, to: Standing): Why | null {
  const walked = distance(from.at, to.at);
  const enemy = bestOf(standing(state, opponent(from.side)), (each) => -gapBetween(to, each));
  const shrine = bestOf(shrinesOf(state), ({ at }) => gapTo(from, at) - gapTo(to, at) - gapTo(to, at) / 100);
  const closed = enemy ? gapBetween(from, enemy) - gapBetween(to, enemy) : 0;
  const neared = shrine && stakes.roundsLeft > 1 ? gapTo(from, shrine.at) - gapTo(to, shrine.at) : 0;
  if (shrine && neared > Math.max(closed, walked * 0.8)) return [`heads towards shrine ${shrine.number}`];
  if (!enemy || Math.abs(closed) < walked / 3) return null;
  return [closed > 0 ? "closes on " : "falls back from ", { who: enemy.id }];
}

function shelter({ state }: Forecast, from: Standing, to: Standing): Why | null {
  const lost = standing(state, opponent(from.side)).filter(
    (enemy) => enemy.profile.shoots && isVisible(state, enemy, from) && !isVisible(state, enemy, to),
  );
  const worst = bestOf(lost, ({ might }) => might);
  return worst ? ["gets out of sight of ", { who: worst.id }] : null;
}

/** A kill less likely than this is not what the attack is for. */
const LIKELY_KILL = 0.2;

function blow({ options }: State, attack: Attack, dice: number): Why {
  const { hit, kill } = oddsOf(attack, dice, options);
  const odds = kill >= LIKELY_KILL ? `${percent(kill)} odds to kill` : `${percent(hit)} odds to wound`;
  return [`has ${odds} `, { who: attack.target }];
}

/** What a ready fighter stands to lose by waiting: its best attack, on `target`, and the worst on it, by `feared`. */
export interface Urgency {
  readonly fighter: Standing;
  readonly attack: number;
  readonly threat: number;
  readonly target: string | undefined;
  readonly feared: Standing | undefined;
}

function attackFromHere(state: State, attacker: Standing, target: string): "shoot" | "strike" | null {
  const open = attacksOpen(state, freshTurn(state, attacker, 1)).find((each) => each.target === target);
  return open ? (open.melee ? "strike" : "shoot") : null;
}

export function reasonToActivate(state: State, { fighter, target, feared }: Urgency): Why {
  const now = target && attackFromHere(state, fighter, target);
  const chance: Why = !target
    ? []
    : now
      ? [`can ${now} `, { who: target }, " from where it stands"]
      : ["may be near enough to charge ", { who: target }];
  if (!feared) return target ? chance : ["has no attack to make or fear yet, so it is free to take ground"];
  const danger = attackFromHere(state, feared, fighter.id) ?? "charge";
  return [...chance, `${target ? ", and " : ""}should act before `, { who: feared.id }, ` can ${danger} it`];
}

/** On the action die. */
export const REASONS_TO_SPEND: Readonly<Record<"raise" | "reroll", Why>> = {
  raise: ["can do enough with one more action to repay the Fate"],
  reroll: ["has too few actions to do much, and a reroll is likely to give more"],
};

export function reasonFor(
  forecast: Forecast,
  { fighter, activation }: Turn,
  { move, ducks, attack, dice, defends }: Plan,
): Why | undefined {
  const end = move && !ducks ? move.turn.fighter : fighter;
  const moves = !within(distance(fighter.at, end.at), 0);
  if (!moves && !attack && activation.spent > 0) return undefined;
  const clauses = [
    (moves || activation.spent === 0 ? errand(forecast, fighter, end) : null) ??
      (moves && !attack ? heading(forecast, fighter, end) : null),
    attack && blow(forecast.state, attack, dice),
    ducks ? ["keeps actions to move afterwards"] : moves && shelter(forecast, fighter, end),
    !attack && defends && ["is harder to hit while it defends"],
  ].filter((clause) => clause !== null && clause !== false);
  if (clauses.length === 0 && !moves) return ["has no attack worth making, and no better place in reach"];
  return inOneReason(clauses);
}

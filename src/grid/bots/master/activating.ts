import { blend, type Outlook } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import { withTurn, type Turn } from "../../rules/activation";
import { attacksOpen, landBlow, oddsOf } from "../../rules/attack";
import { planMove } from "../../rules/movement";
import type { Attack, State, StepOf } from "../../rules/types";
import { plansFor, type Plan, type Scored } from "../scorer/plans";
import { shareOf, type Stakes } from "../scorer/stakes";
import { settled, worthOf, type Glance } from "./glance";

/** The budget of one decision, in positions, and what it aims at. */
export interface Effort {
  /** The squares to end on that get a glance, over all figures. */
  readonly squares: number;
  /** The best of those, whose every attack is then followed through each result of its dice. */
  readonly exact: number;
  /** The changes that it tries to the usual deployment. */
  readonly lineUps: number;
  /** What its greed for points falls to as the game ends. */
  readonly leastGreed: number;
}

export interface Thinking {
  readonly state: State;
  /** As it is once the activation has begun. */
  readonly step: StepOf<"act" | "activate">;
  readonly stakes: Stakes;
  readonly glance: Glance;
  readonly effort: Effort;
  /** As `worthOf` takes it. */
  readonly greed: number;
}

export interface Weighed extends Plan {
  readonly outlook: Outlook;
  readonly worth: number;
}

/** How much Veteran's scorer counts. It steadies the network, whose small errors a search would seek out. */
const SCORERS_SAY = 0.2;
/** No enemy is worth more to Master alive, whatever the network says. */
const LEAST_PRICE = 0.05;

const odds = new Map<string, ReturnType<typeof oddsOf>>();

function resultsOf(attack: Attack): ReturnType<typeof oddsOf> {
  const key = `${attack.attack - attack.defence} ${Number(attack.obscured)} ${attack.targetLife}`;
  let results = odds.get(key);
  if (!results) odds.set(key, (results = oddsOf(attack)));
  return results;
}

/** With the figure where the plan leaves it, and no blow struck. */
function moved({ state, step }: Thinking, { turn, move }: Plan): State {
  return withTurn(state, step, move?.turn ?? turn);
}

/** Over every way that its dice can fall. */
export function outlookOf(thinking: Thinking, plan: Plan): Outlook {
  const { glance } = thinking;
  const [after, { attack }] = [moved(thinking, plan), plan];
  if (!attack) return glance(after);
  return blend(
    resultsOf(attack).map(({ damage, chance }) => [chance, glance(landBlow(after, attack, damage).state)]),
  );
}

/** With the activation over, and the middling result of its dice. */
export function likelyAfter(thinking: Thinking, plan: Plan): State {
  const [after, { attack }] = [moved(thinking, plan), plan];
  let below = 0;
  const middling = attack && resultsOf(attack).find(({ chance }) => (below += chance) >= 0.5);
  return settled(attack && middling ? landBlow(after, attack, middling.damage).state : after);
}

/** Each attack that could go with the plan's move. One made first is better, since the move can then be changed. */
function withAttacks({ state }: Thinking, { turn, move }: Plan, first: readonly Attack[]): Plan[] {
  if (!move) return first.map((attack) => ({ turn, move, attack, strikesFirst: false }));
  const struck: Turn = { ...turn, activation: { ...turn.activation, attacked: true } };
  const before = first.length > 0 && planMove(state, struck, move.path).ok ? first : [];
  const after = attacksOpen(state, move.turn).filter(
    ({ target, obscured }) => !before.some((each) => each.target === target && (obscured || !each.obscured)),
  );
  return [
    ...before.map((attack) => ({ turn, move, attack, strikesFirst: true })),
    ...after.map((attack) => ({ turn, move, attack, strikesFirst: false })),
  ];
}

/** Roughly what an attack should add to a plan's worth: a share of what its target's death would. */
function blowPricer({ state, step, glance, greed }: Thinking): (attack: Attack) => number {
  const prices = new Map<string, number>();
  let before: number | undefined;
  return (attack) => {
    let price = prices.get(attack.target);
    if (price === undefined) {
      const activation = { figure: attack.attacker, moved: true, attacked: true, disengaged: false };
      const acting: State = { ...state, step: { ...step, kind: "act", activation } };
      before ??= worthOf(glance(acting), greed);
      price = worthOf(glance(landBlow(acting, attack, attack.targetLife).state), greed) - before;
      prices.set(attack.target, (price = Math.max(LEAST_PRICE, price)));
    }
    return price * shareOf(attack);
  };
}

/** Every figure's best by Veteran's scorer, and then the best of the rest, of which no figure may have too many. */
function shortlist({ state, stakes, effort }: Thinking, turns: readonly Turn[]): Scored[] {
  const isIdle = ({ move, attack }: Plan): boolean => !move && !attack && state.step.kind === "activate";
  const lists = turns.map((turn) => plansFor(state, stakes, turn).filter((plan) => !isIdle(plan)));
  const each = Math.ceil((2 * effort.squares) / turns.length);
  const byGain = (one: Scored, other: Scored): number => other.gain - one.gain;
  return [
    ...lists
      .flatMap((plans) => plans.slice(0, 1))
      .sort(byGain)
      .slice(0, Math.ceil(effort.squares / 3)),
    ...lists.flatMap((plans) => plans.slice(1, each)).sort(byGain),
  ].slice(0, effort.squares);
}

export function byWorth(one: { worth: number }, other: { worth: number }): number {
  return other.worth - one.worth;
}

/** The most promising plans for these figures, best first. `allows` may narrow them. */
export function weighedPlans(
  thinking: Thinking,
  turns: readonly Turn[],
  allows: (plan: Plan) => boolean = () => true,
): Weighed[] {
  const { state, glance, effort, greed } = thinking;
  const priceOf = blowPricer(thinking);
  const firsts = new Map(turns.map((turn) => [turn, attacksOpen(state, turn)]));
  const rough = shortlist(thinking, turns)
    .flatMap((scored) => {
      const armed = withAttacks(thinking, scored, must(firsts.get(scored.turn), "attacks"));
      const plans = (armed.length > 0 ? armed : [{ ...scored, attack: undefined }])
        .filter(allows)
        .map((plan) => ({ plan, worth: plan.attack ? priceOf(plan.attack) : 0 }))
        .sort(byWorth);
      if (!plans[0]) return [];
      const [outlook, bias] = [glance(moved(thinking, scored)), greed * SCORERS_SAY * scored.gain];
      return [
        {
          plans,
          best: plans[0].plan,
          outlook,
          bias,
          worth: worthOf(outlook, greed) + plans[0].worth + bias,
        },
      ];
    })
    .sort(byWorth);
  if (effort.exact === 0)
    return rough.slice(0, 1).map(({ best, outlook, worth }) => ({ ...best, outlook, worth }));

  const seen = new Map<Turn, number>();
  const most = turns.length > 1 ? Math.ceil(effort.exact / 3) : effort.exact;
  return rough
    .filter(({ best: { turn } }) => {
      const count = seen.get(turn) ?? 0;
      seen.set(turn, count + 1);
      return count < most;
    })
    .slice(0, effort.exact)
    .flatMap(({ plans, bias }) =>
      plans.slice(0, 3).map(({ plan }) => {
        const outlook = outlookOf(thinking, plan);
        return { ...plan, outlook, worth: worthOf(outlook, greed) + bias };
      }),
    )
    .sort(byWorth);
}

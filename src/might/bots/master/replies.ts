// Looks one activation further, to tell apart the plans that the network likes about equally.
import { bestOf } from "../../../base/core/bot";
import { reversed } from "../../../base/core/judge";
import { opponent } from "../../../base/core/side";
import { withTurn, type Turn } from "../../rules/activation";
import { passTurn } from "../../rules/round";
import { forecastFor, type Forecast } from "../scorer/forecast";
import { mostUrgent } from "../scorer/urgency";
import { worthOf, type Glance } from "./glance";
import { activationOf, endOf, type Breadth, type Prospect } from "./prospects";

/** In VP. A plan that is further behind the best is not worth the search. */
const CLOSE = 0.35;
/** The enemy's fighters that may reply, and the plans for each face of their dice. */
const REPLIERS = 2;
const REPLYING: Breadth = { rough: 2, exact: 0 };
/** How far the search is believed over the glance that it corrects. */
const TRUST = 0.8;

/** By how much the enemy's best reply leaves the side better off than a glance expected. The plan's own blow is left out. */
function surprise(
  { state, side, weights }: Forecast,
  glance: Glance,
  turn: Turn,
  { plan }: Prospect,
): number {
  const enemy = opponent(side);
  const next = passTurn(withTurn(state, { ...turn, fighter: endOf(plan, turn) }), enemy).state;
  if (next.step.kind !== "activate" || next.step.side !== enemy) return 0;
  const forecast = forecastFor(next, enemy, weights);
  const replies = mostUrgent(forecast, REPLIERS).map(({ fighter }) =>
    worthOf(reversed(activationOf(forecast, (each) => reversed(glance(each)), fighter, REPLYING))),
  );
  return Math.min(...replies) - worthOf(glance(next));
}

/** The same prospects, led by the one of the first few that stands up best to a reply. It takes the first one's worth. */
export function afterReplies(
  forecast: Forecast,
  glance: Glance,
  turn: Turn,
  prospects: readonly Prospect[],
  count: number,
): readonly Prospect[] {
  const most = prospects[0]?.worth ?? 0;
  const close = prospects.slice(0, count).filter(({ worth }) => worth > most - CLOSE);
  const best =
    close.length > 1 && bestOf(close, (each) => each.worth + TRUST * surprise(forecast, glance, turn, each));
  return best ? [{ ...best, worth: most }, ...prospects.filter((each) => each !== best)] : prospects;
}

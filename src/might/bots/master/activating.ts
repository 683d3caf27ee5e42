// The three decisions of an activation: who goes, whether Fate improves the action die, and what to do with it.
import { meanBy } from "es-toolkit";
import { meanOf, type Choice } from "../../../base/core/judge";
import { must } from "../../../base/core/result";
import { actionsLeft, type Turn } from "../../rules/activation";
import { planSpend } from "../../rules/fate";
import type { Might } from "../../rules/game";
import type { Forecast } from "../scorer/forecast";
import { commandsOf, plannerFor, withActions } from "../scorer/plans";
import { reasonFor, reasonToActivate, REASONS_TO_SPEND } from "../scorer/reasons";
import { mostUrgent } from "../scorer/urgency";
import { paying, SCORER_SHARE, THRIFT, worthOf, type Glance } from "./glance";
import { activationOf, appraiserFor, type Breadth, type Prospect } from "./prospects";
import { afterReplies } from "./replies";

export interface Effort {
  /** How many of the most urgent fighters it plans for, before it picks one. */
  readonly fighters: number;
  /** For each face of each one's die. */
  readonly picking: Breadth;
  /** Whether the scorer proposes several times as many moves, and asks the router. */
  readonly thorough: boolean;
  readonly acting: Breadth;
  /** How many of its best plans it tries against the enemy's replies. */
  readonly replies: number;
  /** How often it tries other places for each fighter, as it deploys. */
  readonly passes: number;
  /** Whether it considers spending Fate on the action die, which doubles the work. */
  readonly spends: boolean;
}

export interface Thinking {
  readonly forecast: Forecast;
  readonly glance: Glance;
  readonly effort: Effort;
}

/** A choice, and how Master ranks it. */
export interface Ranked extends Choice<Might> {
  readonly worth: number;
}

export function fighterChoices({ forecast, effort, glance }: Thinking): Ranked[] {
  return mostUrgent(forecast, effort.fighters).map((urgency) => {
    const outlook = activationOf(forecast, glance, urgency.fighter, effort.picking);
    return {
      commands: [{ kind: "activate", fighter: urgency.fighter.id }],
      why: reasonToActivate(forecast.state, urgency),
      routine: true,
      outlook,
      worth: worthOf(outlook) + SCORER_SHARE * (urgency.attack + urgency.threat),
    };
  });
}

/** A reroll of a better face than this never repays its Fate, and would take the plans for every face to judge. */
const POOR_FACE = 2;
/** So many plans are offered, each with its reason. */
const OFFERED = 8;

export function turnChoices({ forecast, glance, effort }: Thinking, turn: Turn): Ranked[] {
  const { state, side } = forecast;
  const actions = actionsLeft(turn.activation);
  const byFace = forecast.actionsOf(turn.fighter);
  const may = (kind: "raise" | "reroll"): boolean => effort.spends && planSpend(state, { kind, die: 0 }).ok;
  const rerolls = actions <= must(byFace[POOR_FACE - 1], "face") && may("reroll");
  const most = rerolls ? forecast.mostActions(turn.fighter) : actions + Number(may("raise"));
  const planner = plannerFor(forecast, most > actions ? withActions(turn, most) : turn, effort.thorough);
  const appraised = appraiserFor(glance, state, turn)(planner(actions), actions, effort.acting);
  const prospects = afterReplies(forecast, glance, turn, appraised, effort.replies);
  const choices = prospects.slice(0, OFFERED).map(({ plan, outlook, worth }, rank): Ranked => {
    const why = reasonFor(forecast, turn, plan);
    // Those that were only roughly weighed stay behind those that were weighed exactly.
    const ranked = rank === 0 ? worth : Math.min(worth, must(prospects[0], "plan").worth);
    return { commands: commandsOf(plan), ...(why && { why }), outlook, worth: ranked };
  });
  if (most === actions) return choices;

  // In a close ending, what a Fate is worth depends on the blow, so each plan is weighed with it paid.
  const afterwards = appraiserFor(glance, paying(state, side, 1), turn);
  const breadth = { rough: Math.ceil(effort.acting.rough / 3), exact: 1 };
  const given = (count: number): Prospect => must(afterwards(planner(count), count, breadth)[0], "plan");
  const spending = (kind: "raise" | "reroll", results: readonly Prospect[]): Ranked => ({
    commands: [{ kind, die: 0 }],
    why: REASONS_TO_SPEND[kind],
    outlook: meanOf(results.map(({ outlook }) => outlook)),
    worth: meanBy(results, ({ worth }) => worth) - (THRIFT.onGuess + SCORER_SHARE) * forecast.stakes.fate,
  });
  return [
    ...choices,
    spending("raise", [given(actions + 1)]),
    ...(rerolls ? [spending("reroll", byFace.map(given))] : []),
  ];
}

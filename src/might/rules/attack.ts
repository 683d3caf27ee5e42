import type { Dice } from "../../base/core/dice";
import { ok, refuse } from "../../base/core/result";
import type { Side } from "../../base/core/side";
import { atKill } from "../missions/scoring";
import { actionsLeft, type Turn } from "./activation";
import { damageOf } from "./attack-table";
import { rolled } from "./die";
import { fighterOf, findStanding, withFighter } from "./fighters";
import { updateMissions } from "./mission-moments";
import { andThen, happened, traitUsed, type Outcome, type Verdict } from "./outcome";
import type { Attack, State, StepOf } from "./state";
import { planTarget } from "./targets";
import { BLOODTHIRSTY_FATE } from "./traits";

/** One die for each action spent (M25). */
export function planAttack(state: State, turn: Turn, id: string, dice: number): Verdict<Attack> {
  const target = findStanding(state, id);
  if (!target.ok) return target;
  const attack = planTarget(state, turn, target.value);
  if (!attack.ok) return attack;
  const left = actionsLeft(turn.activation);
  if (left < 1) return refuse({ code: "no-actions" });
  return Number.isInteger(dice) && dice >= 1 && dice <= left
    ? attack
    : refuse({ code: "bad-dice", dice, left });
}

/** Attacking forfeits the inches paid for (M18). */
export function turnAfterAttack({ fighter, activation }: Turn, target: string, dice: number): Turn {
  const { spent, attacked } = activation;
  return {
    fighter,
    activation: { ...activation, spent: spent + dice, spare: 0, attacked: [...attacked, target] },
  };
}

export function rollAttack(state: State, turn: Turn, target: string, count: number, dice: Dice): Verdict {
  const plan = planAttack(state, turn, target, count);
  if (!plan.ok) return plan;
  const attack = plan.value;
  const faces = Array.from({ length: count }, () => dice());
  const { activation } = turnAfterAttack(turn, target, count);
  return ok(
    happened(
      {
        ...state,
        step: { kind: "attack-roll", side: turn.fighter.side, activation, attack, dice: faces.map(rolled) },
      },
      { kind: "attack-rolled", attack, faces },
    ),
  );
}

/** The Fate that the side gains by a kill (M36). */
export function fateForKill({ traits }: State, side: Side, melee: boolean): number {
  return melee && traits[side] === "bloodthirsty" ? BLOODTHIRSTY_FATE : 0;
}

export function acceptAttack(
  state: State,
  { side, activation, attack, dice }: StepOf<"attack-roll">,
): Outcome {
  const damage = damageOf(attack, dice, state.options);
  const target = fighterOf(state, attack.target);
  const struck =
    damage.mightLeft > 0
      ? { ...target, might: damage.mightLeft }
      : { ...target, might: 0, at: null, defending: false };
  const feast = damage.mightLeft === 0 ? fateForKill(state, side, attack.melee) : 0;
  const fate = feast > 0 ? { ...state.fate, [side]: state.fate[side] + feast } : state.fate;
  const resolved = happened(
    { ...withFighter(state, struck), fate, step: { kind: "act", side, activation } },
    { kind: "attack-resolved", attack, dice, ...damage },
    ...traitUsed(state, side, "bloodthirsty", feast > 0),
  );
  if (damage.mightLeft > 0) return resolved;
  return andThen(resolved, (next) =>
    updateMissions(next, (mission, field) => atKill(mission, field, target.id)),
  );
}

import type { Dice } from "../../base/core/dice";
import { ok, refuse } from "../../base/core/result";
import { opponent, type Side } from "../../base/core/side";
import { atKill } from "../missions/scoring";
import { actionsLeft, type Turn } from "./activation";
import { damageOf } from "./attack-table";
import { rolled } from "./die";
import { fighterOf, findStanding, withFighter } from "./fighters";
import { updateMissions } from "./mission-moments";
import { after, andThen, happened, traitUsed, type Outcome, type Verdict } from "./outcome";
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

/** Leaves the target with so much Might. Whoever weighs an attack asks this of each outcome. */
export function landBlow(state: State, attack: Attack, mightLeft: number): Outcome {
  const target = fighterOf(state, attack.target);
  if (mightLeft > 0) return happened(withFighter(state, { ...target, might: mightLeft }));
  const side = opponent(target.side);
  const feast = fateForKill(state, side, attack.melee);
  const fate = feast > 0 ? { ...state.fate, [side]: state.fate[side] + feast } : state.fate;
  const killed = happened(
    { ...withFighter(state, { ...target, might: 0, at: null, defending: false }), fate },
    ...traitUsed(state, side, "bloodthirsty", feast > 0),
  );
  return andThen(killed, (next) =>
    updateMissions(next, (mission, field) => atKill(mission, field, target.id)),
  );
}

export function acceptAttack(
  state: State,
  { side, activation, attack, dice }: StepOf<"attack-roll">,
): Outcome {
  const damage = damageOf(attack, dice, state.options);
  return after(
    { kind: "attack-resolved", attack, dice, ...damage },
    landBlow({ ...state, step: { kind: "act", side, activation } }, attack, damage.mightLeft),
  );
}

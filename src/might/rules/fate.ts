import type { Dice } from "../../base/core/dice";
import { ok, refuse } from "../../base/core/result";
import { SIDES, type Side } from "../../base/core/side";
import type { Spend } from "./command";
import type { RollKind } from "./event";
import { happened, type Verdict } from "./outcome";
import { withChoosersDie } from "./roll-off";
import type { Die, State, Step } from "./state";

/** A die that Fate may change, and the step that would follow. */
interface OpenDie {
  readonly side: Side;
  readonly roll: RollKind;
  readonly die: Die;
  readonly replacedBy: (die: Die) => Step;
}

function openDie({ step, round }: State, index: number): Verdict<OpenDie> {
  if (round === 0) return refuse({ code: "fate-in-set-up" });
  switch (step.kind) {
    case "roll-off": {
      const side = SIDES[index];
      if (!side) return refuse({ code: "no-such-die" });
      if (side !== step.chooser) return refuse({ code: "not-your-choice", chooser: step.chooser });
      return ok({
        side,
        roll: "roll-off",
        die: step.dice[side],
        replacedBy: (die) => withChoosersDie(step, die),
      });
    }
    case "act": {
      const { side, activation } = step;
      if (index !== 0) return refuse({ code: "no-such-die" });
      if (activation.spent > 0) return refuse({ code: "action-die-used" });
      const replacedBy = (die: Die): Step => ({ ...step, activation: { ...activation, die } });
      return ok({ side, roll: "action", die: activation.die, replacedBy });
    }
    case "attack-roll": {
      const die = step.dice[index];
      if (!die) return refuse({ code: "no-such-die" });
      const replacedBy = (changed: Die): Step => ({ ...step, dice: step.dice.with(index, changed) });
      return ok({ side: step.side, roll: "attack", die, replacedBy });
    }
    default:
      return refuse({ code: "not-now", step: step.kind });
  }
}

/** M11 to M13. */
export function planSpend(state: State, { kind, die: index }: Spend): Verdict<OpenDie> {
  const open = openDie(state, index);
  if (!open.ok) return open;
  const { side, roll, die } = open.value;
  if (state.fate[side] < 1) return refuse({ code: "no-fate", side });
  if (kind === "reroll" && die.rerolled) return refuse({ code: "already-rerolled" });
  if (kind === "raise" && roll === "attack" && die.face === 1) return refuse({ code: "natural-one" });
  return open;
}

export function spendFate(state: State, spend: Spend, dice: Dice): Verdict {
  const plan = planSpend(state, spend);
  if (!plan.ok) return plan;
  const { side, roll, die: before, replacedBy } = plan.value;
  const after =
    spend.kind === "raise"
      ? { ...before, raises: before.raises + 1 }
      : { face: dice(), raises: 0, rerolled: true };
  return ok(
    happened(
      { ...state, fate: { ...state.fate, [side]: state.fate[side] - 1 }, step: replacedBy(after) },
      { kind: "fate-spent", side, how: spend.kind, roll, index: spend.die, before, after },
    ),
  );
}

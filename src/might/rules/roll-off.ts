import type { Dice } from "../../base/core/dice";
import { ahead, opponent, perSide, type PerSide, type Side } from "../../base/core/side";
import { rolled, valueOf } from "./die";
import { after, happened, type Outcome } from "./outcome";
import { passTurn } from "./round";
import { placingStep } from "./shrines";
import type { Die, State, StepOf } from "./state";

export function leaderOf(dice: PerSide<Die>): Side | null {
  return ahead(perSide((side) => valueOf(dice[side])));
}

/** The roll-off for the shrines is settled at once, since Fate can't be spent in set-up (M8). */
export function rollOff(state: State, roll: Dice): Outcome {
  const faces = perSide(() => roll());
  const dice = perSide((side) => rolled(faces[side]));
  const leader = leaderOf(dice);
  const chooser = leader ? opponent(leader) : "A";
  return after(
    { kind: "rolled-off", faces },
    state.round === 0
      ? settle(state, leader)
      : happened({ ...state, step: { kind: "roll-off", dice, chooser, tieAccepted: false } }),
  );
}

/** The chooser keeps the choice only while still behind (M13). */
export function withChoosersDie({ dice: before, chooser }: StepOf<"roll-off">, die: Die): StepOf<"roll-off"> {
  const dice = { ...before, [chooser]: die };
  const other = opponent(chooser);
  return { kind: "roll-off", dice, chooser: leaderOf(dice) === other ? chooser : other, tieAccepted: false };
}

export function acceptRollOff(state: State, step: StepOf<"roll-off">): Outcome {
  const leader = leaderOf(step.dice);
  if (leader || step.tieAccepted) return settle(state, leader);
  return happened({ ...state, step: { ...step, chooser: opponent(step.chooser), tieAccepted: true } });
}

function settle(state: State, winner: Side | null): Outcome {
  const event = { kind: "roll-off-settled", winner, round: state.round } as const;
  if (!winner) return happened({ ...state, step: { kind: "roll-off-due" } }, event);
  // With no room for any shrine, the winner counts as having placed the centre's.
  if (state.round === 0) return happened({ ...state, step: placingStep(state, winner, winner) }, event);
  return after(event, passTurn(state, winner));
}

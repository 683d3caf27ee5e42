import { actionsLeft, turnOf } from "../rules/activation";
import type { Attack, State } from "../rules/state";
import { attacksOpen } from "../rules/targets";

const known = new WeakMap<State, readonly Attack[]>();

/** Those that the active fighter could make where it stands. Kept, since the cards and every pointer move ask. */
export function attacksNow(state: State): readonly Attack[] {
  const turn = turnOf(state);
  if (!turn.ok || actionsLeft(turn.value.activation) < 1) return [];
  const attacks = known.get(state) ?? attacksOpen(state, turn.value);
  known.set(state, attacks);
  return attacks;
}

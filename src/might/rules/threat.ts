import { FACES } from "../../base/core/dice";
import { opponent } from "../../base/core/side";
import { actionsLeft, freshTurn, type Turn } from "./activation";
import { standing } from "./fighters";
import { inchesFor } from "./movement";
import { routerFor } from "./route";
import type { Attack, Standing, State } from "./state";
import { attacksOpen } from "./targets";

export interface Threat {
  /** The turn that it would have on the best action die, with no Fate. */
  readonly turn: Turn;
  /** How far it could then move and still attack. */
  readonly inches: number;
  /** Open to it from where it stands. */
  readonly attacks: readonly Attack[];
  /** Whom it could move into contact with and strike, and the actions that would take. Fewest first. */
  readonly reaches: readonly { readonly target: string; readonly actions: number }[];
}

/** What a fighter could do at its next activation, if nobody else moved. */
export function threatOf(state: State, fighter: Standing): Threat {
  const turn = freshTurn(state, fighter, FACES.length);
  const router = routerFor(state, turn);
  const reaches = standing(state, opponent(fighter.side)).flatMap((enemy) => {
    const route = router.toContact(enemy);
    const strikes = route?.contact === enemy.id && actionsLeft(route.move.turn.activation) > 0;
    return strikes ? [{ target: enemy.id, actions: route.move.actions + 1 }] : [];
  });
  return {
    turn,
    inches: inchesFor(state, turn, actionsLeft(turn.activation) - 1),
    attacks: attacksOpen(state, turn),
    reaches: reaches.sort((one, other) => one.actions - other.actions),
  };
}

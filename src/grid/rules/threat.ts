import { freshTurn } from "./activation";
import { planAttack } from "./attack";
import { standing } from "./figures";
import { movesOpen } from "./movement";
import type { Square } from "./square";
import type { Attack, Standing, State } from "./types";

/** An attack that an enemy could make at its next activation. */
export interface Danger {
  readonly attack: Attack;
  /** From where the attacker stands to where it would attack from. */
  readonly path: readonly Square[];
}

/** Each enemy's threat to each of these friends, by the shortest move that opens it, if nobody else moved. */
export function dangersTo(state: State, friends: readonly Standing[]): Danger[] {
  return standing(state).flatMap((enemy) => {
    const targets = friends.filter(({ side }) => side !== enemy.side);
    if (targets.length === 0) return [];
    const fresh = freshTurn(enemy);
    const moves = movesOpen(state, fresh).sort((one, other) => one.path.length - other.path.length);
    return targets.flatMap((target) => {
      for (const { turn, path } of [{ turn: fresh, path: [] }, ...moves]) {
        const plan = planAttack(state, turn, target);
        if (plan.ok) return [{ attack: plan.value, path: [enemy.at, ...path] }];
      }
      return [];
    });
  });
}

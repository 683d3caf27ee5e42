import { seededRandom } from "./dice";
import type { Game, GameTypes } from "./game";
import type { Judge } from "./judge";
import type { Side } from "./side";

/** A plan stops at its first roll, so nothing that follows from the dice is part of it. */
export function planIn<G extends GameTypes>(
  played: readonly { readonly command: G["command"]; readonly faces: readonly number[] }[],
): G["command"][] {
  const roll = played.findIndex(({ faces }) => faces.length > 0);
  return played.slice(0, roll < 0 ? undefined : roll + 1).map(({ command }) => command);
}

/** Where the plan's last command is played. None before it may roll. */
export function beforeLast<G extends GameTypes>(
  game: Game<G>,
  view: G["state"],
  plan: readonly G["command"][],
): G["state"] {
  return plan.slice(0, -1).reduce<G["state"]>((state, command) => {
    const outcome = game.apply(state, command, () => {
      throw new Error("Only the last command of a plan may roll");
    });
    if (!outcome.ok) throw new Error(`The rules refuse the plan: ${JSON.stringify(outcome.refusal)}`);
    return outcome.value.state;
  }, view);
}

/** The side's win chance if it follows the plan and then plays well, over every way that the dice can fall. */
export function chanceOfPlan<G extends GameTypes>(
  game: Game<G>,
  judge: Judge<G>,
  view: G["state"],
  side: Side,
  plan: readonly G["command"][],
): number {
  const last = plan.at(-1);
  if (last === undefined) throw new Error("A plan needs a command");
  return judge.weigh(beforeLast(game, view, plan), side, last, seededRandom(0)).chance;
}

import type { Decision } from "../../base/core/bot";
import type { GameTypes } from "../../base/core/game";
import { opponent, type Side } from "../../base/core/side";
import { stateOf } from "../../base/match/match";
import { seatsOf } from "../../base/match/seats";
import type { MatchStore } from "./match-store";
import type { Think } from "./question";

/** With another person at the screen an adviser is told no secret, so that its advice can't give one away. */
export function advisersView<G extends GameTypes>(store: MatchStore<G>, side: Side): G["state"] {
  const { match } = store.getState();
  const alone = seatsOf(match.record)[opponent(side)] !== null;
  return store.game.view(stateOf(match), alone ? side : "spectator");
}

export function hintFor<G extends GameTypes>(
  store: MatchStore<G>,
  side: Side,
  think: Think<G>,
): Promise<Decision<G>> {
  return think({ level: "master", side, view: advisersView(store, side) });
}

/** Stops early if the session has gone on by itself, as it does when an activation has nothing left, or waits for real dice. */
export function playHint<G extends GameTypes>(
  store: MatchStore<G>,
  { commands }: Decision<G>,
  send: (command: G["command"]) => boolean,
): void {
  for (const command of commands) {
    if (!send(command) || store.roll.getState()) return;
    if (store.getState().match.moments.at(-1)?.entry.automatic) return;
  }
}

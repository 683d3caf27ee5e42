// Cuts a record into decisions: an activation, a step of the set-up, a bid in a roll-off.
import type { Game, GameTypes } from "../core/game";
import { must } from "../core/result";
import type { Side } from "../core/side";
import type { Match } from "../match/match";
import type { Sides } from "../words/sides";

export interface Coached extends GameTypes {
  readonly state: Sides & { readonly round: number };
  readonly command: { readonly kind: string };
}

/** How one game's commands group. It needs no weights, so the page itself may ask. */
export interface Turns<G extends Coached> {
  readonly game: Game<G>;
  /** Whether the decision that this command was part of is still under way. */
  goesOn(command: G["command"], after: G["state"]): boolean;
}

export function stateAt<G extends GameTypes>({ record, moments }: Match<G>, at: number): G["state"] {
  return at === 0 ? record.opening.state : must(moments[at - 1], "moment").state;
}

/** Null for a roll that is due, an edit and a concession, which are nobody's play. */
export function playerAt<G extends Coached>({ game }: Turns<G>, match: Match<G>, at: number): Side | null {
  const kind = match.moments[at]?.entry.command.kind;
  return kind === undefined || kind === "edit" || kind === "concede"
    ? null
    : game.pending(stateAt(match, at)).side;
}

/** How many commands had been played when the decision under way at `from` was over. Null if it isn't yet. */
export function decisionEnd<G extends Coached>(
  turns: Turns<G>,
  match: Match<G>,
  from: number,
): number | null {
  for (let at = from; at < match.moments.length; at++) {
    const { entry, state } = must(match.moments[at], "moment");
    if (!turns.goesOn(entry.command, state)) return at + 1;
  }
  return null;
}

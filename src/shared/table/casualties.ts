import type { GameTypes } from "../../base/core/game";
import type { Match } from "../../base/match/match";
import type { Mark, Token } from "../../board/scene";

export function casualtyOf({ at, radius, side }: Token): Mark {
  return { kind: "casualty", at, radius, side };
}

/** A marker where each of the slain last stood. The state forgets that, so the match is asked. */
export function casualties<G extends GameTypes>(
  { record, moments }: Match<G>,
  slain: readonly { readonly id: string }[],
  tokenIn: (state: G["state"], id: string) => Token | null,
): Mark[] {
  const history = [record.opening, ...moments];
  return slain.flatMap(({ id }) => {
    const last = history.findLast(({ state }) => tokenIn(state, id));
    const token = last && tokenIn(last.state, id);
    return token ? casualtyOf(token) : [];
  });
}

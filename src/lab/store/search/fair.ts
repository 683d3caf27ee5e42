import { omit } from "es-toolkit";
import { lookupKey } from "../../../base/core/lookup-key";
import { might } from "../../../might/rules/game";
import type { Setup } from "../../../might/rules/state";
import type { MightMatchUp } from "../../content/experiment";
import type { Fairness } from "../../content/fairness";
import { mightMatchUp } from "../../run/match-ups";
import { FAIR_GAMES, makeFair } from "../../run/search/fair/fair";
import { searchesOf } from "./searches";

/** Shared with the estimate, whose games are then those of the search's "before". */
export const FAIR_SEED = 1;

export const FAIR = searchesOf<MightMatchUp, Fairness>({
  name: "fair",
  version: 1,
  budget: () => FAIR_GAMES,
  find: makeFair,
});

/** On its own battlefield, since the ground can favour a warband as much as a handicap does. */
export function matchUpOf({ warbands, options, battlefield }: Setup): MightMatchUp {
  return { ...mightMatchUp([warbands.A, warbands.B], options), battlefields: [battlefield] };
}

/** 64-bit FNV-1a. `crypto.subtle` is missing from a page that is served over a club's own network. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < text.length; at++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  return hash.toString(36);
}

/** The same for set-ups that play the same games, whatever their names, colours and photos. */
export function fairKey({ warbands, options, battlefield }: Setup): string {
  const armies = [warbands.A, warbands.B].map(({ fighters, trait }) => ({
    fighters: fighters.map((each) => [each.class, each.might]),
    trait,
  }));
  return hashOf(lookupKey([might.revision, armies, options, omit(battlefield, ["name"])]));
}

// A position in the middle of an activation, written small: ready-made lists and ground are only named.
import { must } from "../../../base/core/result";
import { perSide, type PerSide } from "../../../base/core/side";
import { freshTurn, withTurn } from "../../rules/activation";
import { standing } from "../../rules/fighters";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { openingState } from "../../rules/start";
import type { Setup, State } from "../../rules/state";
import { BATTLEFIELDS } from "../battlefields";
import { WARBANDS } from "../warbands";

export interface Pairing {
  readonly battlefield: string;
  readonly warbands: PerSide<string>;
}

export const [READY, SPENT, DEFENDING] = [0, 1, 2];

export interface Scene extends Pairing {
  readonly round: number;
  readonly fate: PerSide<number>;
  readonly edges: State["edges"];
  /** Each is x and y. */
  readonly shrines: readonly (readonly number[])[];
  /** In the order of the lists: Might, x, y and the sum of its stances, or nothing for one that is killed. */
  readonly fighters: readonly (readonly number[])[];
  readonly active: string;
  /** Of its action die. */
  readonly face: number;
}

export function setupOf({ battlefield, warbands }: Pairing): Setup {
  const named = <T extends { readonly id: string }>(items: readonly T[], id: string): T =>
    must(
      items.find((item) => item.id === id),
      id,
    );
  return {
    options: DEFAULT_OPTIONS,
    battlefield: named(BATTLEFIELDS, battlefield).battlefield,
    players: { A: "", B: "" },
    warbands: perSide((side) => named(WARBANDS, warbands[side]).warband),
  };
}

export function stateIn(scene: Scene): State {
  const bare = openingState(setupOf(scene));
  const state: State = {
    ...bare,
    round: scene.round,
    fate: scene.fate,
    edges: scene.edges,
    shrines: scene.shrines.map(([x = 0, y = 0]) => ({ x, y })),
    fighters: bare.fighters.map((fighter, index) => {
      const [might = 0, x = 0, y = 0, stances = READY] = must(scene.fighters[index], "fighter");
      const [activated, defending] = [(stances & SPENT) > 0, (stances & DEFENDING) > 0];
      return { ...fighter, might, at: might > 0 ? { x, y } : null, activated, defending };
    }),
  };
  const active = standing(state).find(({ id }) => id === scene.active);
  return withTurn(state, freshTurn(state, must(active, "active fighter"), scene.face));
}

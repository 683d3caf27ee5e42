import { isVisible } from "../../rules/sight";
import type { Standing, State } from "../../rules/state";

interface Sighting {
  readonly terrain: State["terrain"];
  readonly viewer: Standing;
  readonly target: Standing;
  readonly visible: boolean;
}

// The positions that are compared differ by one fighter's move, so most answers are those of the last one.
const latest: (Sighting | undefined)[][] = [];

function standsAs(one: Standing, other: Standing): boolean {
  return one.at === other.at && one.profile === other.profile;
}

/** `isVisible`, for the fighters at these places in the state's list. */
export function sees(state: State, viewer: Standing, from: number, target: Standing, to: number): boolean {
  const row = (latest[from] ??= []);
  const known = row[to];
  if (known?.terrain === state.terrain && standsAs(known.viewer, viewer) && standsAs(known.target, target))
    return known.visible;
  const visible = isVisible(state, viewer, target);
  row[to] = { terrain: state.terrain, viewer, target, visible };
  return visible;
}

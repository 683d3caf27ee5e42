import { bandWithin } from "../rules/reach";
import type { Standing, State } from "../rules/state";
import { threatOf, type Threat } from "../rules/threat";

interface ShownThreat extends Threat {
  readonly outlines: ReturnType<typeof bandWithin>;
}

const known = new WeakMap<State, Map<string, ShownThreat>>();

/** Worked out once for a position, since the pointer asks at every move over the fighter. */
export function threatShown(state: State, fighter: Standing): ShownThreat | null {
  if (state.round === 0 || state.step.kind === "over") return null;
  const threats = known.get(state) ?? new Map<string, ShownThreat>();
  known.set(state, threats);
  let shown = threats.get(fighter.id);
  if (!shown) {
    const threat = threatOf(state, fighter);
    shown = { ...threat, outlines: bandWithin(state, threat.turn, threat.inches) };
    threats.set(fighter.id, shown);
  }
  return shown;
}

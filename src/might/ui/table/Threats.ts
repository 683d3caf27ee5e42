import { count } from "../../../base/words/numbers";
import {
  useThreatMarks,
  type ThreatFinder,
  type ThreatsProps,
} from "../../../shared/table/marks/useThreatMarks";
import { fighterOf, withFighter } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import type { State } from "../../rules/state";
import { ask } from "../../store/surveyor";
import { attackVerb, needsLabel } from "../../words/attack";
import { named } from "../../words/names";
import { actorsOf } from "../marks/deeds";

const FINDER: ThreatFinder<State> = {
  actorsOf,
  activeOf: ({ step }) => ("activation" in step ? step.activation.fighter : null),
  nameOf: (view, id) => named(view, id).text,
  async find(view, friends) {
    const fighters = friends.map(({ id, at }) => ({ ...fighterOf(view, id), at }));
    const dangers = await ask({ kind: "dangers", state: fighters.reduce(withFighter, view), fighters });
    return dangers?.map(({ attack, path, actions, chance }) => ({
      attacker: attack.attacker,
      target: attack.target,
      via: path.slice(1),
      weight: chance,
      caption:
        actions > 1
          ? `In ${count(actions, "action")}`
          : `${attackVerb(attack)}s on ${needsLabel(attack.needs)}`,
    }));
  },
};

export function Threats(props: ThreatsProps<Might>): null {
  useThreatMarks(props, FINDER);
  return null;
}

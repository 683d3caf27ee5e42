import {
  useThreatMarks,
  type ThreatFinder,
  type ThreatsProps,
} from "../../../shared/table/marks/useThreatMarks";
import { figureOf, withFigure } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import type { State } from "../../rules/types";
import { dangersFor } from "../../store/threats";
import { named } from "../../words/names";
import { actorsOf } from "../marks/deeds";
import { centreOf, squareAt } from "../marks/tokens";
import { chanceToWound } from "../marks/wording";

const FINDER: ThreatFinder<State> = {
  actorsOf,
  activeOf: ({ step }) => (step.kind === "act" ? step.activation.figure : null),
  nameOf: (view, id) => named(view, id).text,
  async find(view, friends) {
    const figures = friends.map(({ id, at }) => ({ ...figureOf(view, id), at: squareAt(at) }));
    const dangers = await dangersFor(figures.reduce(withFigure, view), figures);
    return dangers?.map(({ attack, path }) => ({
      attacker: attack.attacker,
      target: attack.target,
      via: path.slice(1).map(centreOf),
      weight: path.length > 1 ? 0.3 : 1,
      caption: `${chanceToWound(attack)} to wound`,
    }));
  },
};

export function Threats(props: ThreatsProps<Grid>): null {
  useThreatMarks(props, FINDER);
  return null;
}

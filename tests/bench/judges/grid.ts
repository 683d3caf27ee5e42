import { pick, type Random } from "../../../src/base/core/dice";
import { perSide, type Side } from "../../../src/base/core/side";
import { gridJudge } from "../../../src/grid/bots/master/master";
import { veteran } from "../../../src/grid/bots/veteran";
import { COMPANY, LEGION } from "../../../src/grid/content/forces";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridRecords } from "../../../src/grid/records";
import { standing } from "../../../src/grid/rules/figures";
import type { Grid } from "../../../src/grid/rules/game";
import { earnsPoint } from "../../../src/grid/rules/turns";
import type { Setup } from "../../../src/grid/rules/types";
import { randomSetup } from "../../grid/bots/random-setup";
import { TRICKS } from "./grid-tricks";
import type { Subject } from "./subject";

function equalForces(random: Random): Setup {
  const force = pick([LEGION, COMPANY], random);
  return { ...GRID_SETUP, forces: perSide(() => force) };
}

export const GRID: Subject<Grid> = {
  arena: gridRecords,
  judge: gridJudge,
  veteran,
  matches: Object.fromEntries(
    Object.entries(TRICKS).map(([name, enemy]) => [
      name,
      { games: 400, setup: equalForces, enemy, least: 0.75 },
    ]),
  ),
  heldOut: randomSetup,
  moment(state) {
    if (state.step.kind !== "activate") return null;
    const holdings = (side: Side): number[] => {
      const figures = standing(state, side);
      const life = figures.reduce((sum, each) => sum + each.life, 0);
      // Each figure beside an objective earns a point, so the figures are counted and not the objectives.
      const scoring = figures.filter(({ at }) => earnsPoint(state, at)).length;
      return [state.points[side], life, figures.length, scoring];
    };
    const theirs = holdings("B");
    return { round: state.round, leads: holdings("A").map((ours, n) => ours - theirs[n]!) };
  },
};

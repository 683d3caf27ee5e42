import { gridBots } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridRecords } from "../../../src/grid/records";
import { quickGridMatch } from "../../../src/grid/store/new-game";
import { mightBots } from "../../../src/might/bots/bots";
import { DEMO_SETUP, demoCommand } from "../../../src/might/content/demo";
import { FAIR_SETUP, quickCommand } from "../../../src/might/content/setup";
import { mightRecords } from "../../../src/might/records";
import type { Setup } from "../../../src/might/rules/state";
import { quickMatch } from "../../../src/might/store/new-game";
import { FIRST_SOLO_PLAN, setupOf } from "../../../src/might/store/planned-game";
import { identitiesFrom, playToTheEnd } from "./play";

function mightGame(setup: Setup, seed: number, choose = quickCommand) {
  return playToTheEnd(mightRecords, quickMatch(setup, choose, identitiesFrom(seed)), mightBots.veteran, seed);
}

/** Side A's score in one game between Veterans, laid out by the app's own starter. */
export const OPENINGS = {
  quick: (seed: number) => mightGame(FAIR_SETUP, seed),
  solo: (seed: number) => mightGame(setupOf(FIRST_SOLO_PLAN)!, seed),
  demo: (seed: number) => mightGame(DEMO_SETUP, seed, demoCommand),
  grid: (seed: number) =>
    playToTheEnd(gridRecords, quickGridMatch(GRID_SETUP, identitiesFrom(seed)), gridBots.veteran, seed),
};

import type { Bot } from "../../src/base/core/bot";
import { playerOf } from "../../src/base/core/judge";
import type { Network } from "../../src/base/learning/network";
import type { Effort } from "../../src/grid/bots/master/activating";
import { positionOf, SHAPE } from "../../src/grid/bots/master/features";
import { glanceWith } from "../../src/grid/bots/master/glance";
import { judgeWith } from "../../src/grid/bots/master/judge";
import { veteran } from "../../src/grid/bots/veteran";
import { STANDARD_MAP } from "../../src/grid/content/maps";
import { gridRecords } from "../../src/grid/records";
import type { Grid } from "../../src/grid/rules/game";
import { DEFAULT_OPTIONS } from "../../src/grid/rules/options";
import type { State } from "../../src/grid/rules/types";
import type { Course, Generation } from "../course";
import { scattered } from "./line-ups";
import { luckOf } from "./luck";
import { variedSetup } from "./setups";
import { stray } from "./stray";

/** Many quick games teach more than a few good ones. They are greedy, since the margin is learned first. */
const HASTE: Effort = { squares: 14, exact: 0, lineUps: 0, leastGreed: 1 };
/** Now and then it looks further afield, to find where the network is too hopeful. */
const ROAMING: Effort = { ...HASTE, squares: 60, lineUps: 200 };
const ROAMING_SHARE = 0.3;

/** So near to 0 or 1, a game is left to Veteran, who is far cheaper. */
const DECIDED = 0.1;

function isDecided(network: Network, state: State): boolean {
  const { chance } = glanceWith(network, "A")(state);
  return Math.min(chance, 1 - chance) < DECIDED;
}

function straying(state: State, network: Network | null): number | null {
  const { step, figures } = state;
  if (step.kind !== "activate") return step.kind === "roll-off-due" ? 0 : null;
  if (!network || !isDecided(network, state)) return 0.12;
  // Only a quarter of these are learned from, so that the network is spent on games in the balance.
  return figures.reduce((sum, { life }) => sum + life, step.left) % 4 === 0 ? 0 : null;
}

function hasty(network: Network): Bot<Grid> {
  const [quick, roaming] = [playerOf(judgeWith(network, HASTE)), playerOf(judgeWith(network, ROAMING))];
  return (state, side, random) => {
    const roams = random() < ROAMING_SHARE;
    if (isDecided(network, state)) return veteran(state, side, random);
    return (roams ? roaming : quick)(state, side, random);
  };
}

function sometimesScattered(player: Bot<Grid>): Bot<Grid> {
  return (state, side, random) =>
    (state.step.kind !== "deploy" || random() < 0.75 ? player : scattered)(state, side, random);
}

const GENERATIONS: readonly Generation[] = [
  { games: 600, setUps: 300, steps: 2000, rate: 0.003 },
  { games: 600, setUps: 300, steps: 3000, rate: 0.003 },
  { games: 800, setUps: 400, steps: 4000, rate: 0.002 },
  { games: 1000, setUps: 600, steps: 5000, rate: 0.002 },
  { games: 1200, setUps: 800, steps: 6000, rate: 0.0015 },
  { games: 1400, setUps: 1000, steps: 7000, rate: 0.0015 },
  { games: 1600, setUps: 1200, steps: 8000, rate: 0.0012 },
  { games: 1800, setUps: 1400, steps: 20_000, rate: 0.001 },
];

export const GRID_COURSE: Course<Grid> = {
  arena: gridRecords,
  file: "src/grid/bots/master/learned.json",
  shape: SHAPE,
  generations: GENERATIONS,
  lambda: 0.7,
  memory: 400_000,
  setup: variedSetup,
  player: (network) => sometimesScattered(network ? hasty(network) : veteran),
  stray,
  straying,
  // The first two game turns settle most games, and are cheap to play.
  isSetUp: ({ round }) => round > 2,
  positionOf,
  luck: luckOf,
  weight: ({ map, options }) =>
    map === STANDARD_MAP && options === DEFAULT_OPTIONS ? 1 : options.target > 15 ? 0.15 : 0.3,
  margin: ({ points }) => points.A - points.B,
};

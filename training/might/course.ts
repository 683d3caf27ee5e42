import type { Bot } from "../../src/base/core/bot";
import type { Random } from "../../src/base/core/dice";
import { playerOf } from "../../src/base/core/judge";
import type { Network } from "../../src/base/learning/network";
import type { Effort } from "../../src/might/bots/master/activating";
import { positionOf, SHAPE } from "../../src/might/bots/master/features";
import { FULL_EFFORT, judgeWith } from "../../src/might/bots/master/judge";
import { veteran } from "../../src/might/bots/veteran";
import { mightRecords } from "../../src/might/records";
import { actionsLeft } from "../../src/might/rules/activation";
import { adviceFor } from "../../src/might/rules/advice";
import { standing } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import type { State } from "../../src/might/rules/state";
import { scoreOf } from "../../src/might/rules/victory";
import type { Course } from "../course";
import { luckOf } from "./luck";
import { variedSetup } from "./setups";
import { stray } from "./stray";

/** Many quick games teach more than a few good ones. */
const HASTE: Effort = {
  ...FULL_EFFORT,
  thorough: false,
  acting: { rough: 5, exact: 0 },
  replies: 0,
  passes: 2,
  spends: false,
};
/** Now and then it looks further afield, to find where the network is too hopeful. */
const ROAMING: Effort = { ...HASTE, thorough: true, acting: { rough: 20, exact: 0 } };

/** The share of each kind of step that is the network's. Veteran, who is far cheaper, decides all else. */
const SHARES = { roaming: 0.07, deploy: 0.2 };

function hasty(network: Network): Bot<Might> {
  const [quick, roaming] = [playerOf(judgeWith(network, HASTE)), playerOf(judgeWith(network, ROAMING))];
  function playerAt(view: State, random: Random): Bot<Might> {
    const { step } = view;
    if (step.kind === "deploy") return random() < SHARES.deploy ? quick : veteran;
    if (step.kind === "attack-roll") return adviceFor(view).length > 0 ? quick : veteran;
    if (step.kind !== "act" || actionsLeft(step.activation) === 0) return veteran;
    return random() < SHARES.roaming ? roaming : quick;
  }
  return (view, side, random) => playerAt(view, random)(view, side, random);
}

export const MIGHT_COURSE: Course<Might> = {
  arena: mightRecords,
  file: "src/might/bots/master/learned.json",
  shape: SHAPE,
  generations: [
    { games: 1600, setUps: 1000, steps: 4000, rate: 0.003 },
    { games: 1400, setUps: 600, steps: 5000, rate: 0.002 },
    { games: 1800, setUps: 800, steps: 6000, rate: 0.002 },
    { games: 2400, setUps: 1000, steps: 8000, rate: 0.0015 },
    { games: 3000, setUps: 1200, steps: 10_000, rate: 0.0015 },
    { games: 3400, setUps: 1400, steps: 30_000, rate: 0.001 },
  ],
  lambda: 0.75,
  memory: 480_000,
  setup: variedSetup,
  player: (network) => (network ? hasty(network) : veteran),
  stray,
  straying(state) {
    const { kind } = state.step;
    if (state.round > 0)
      return kind === "activate" ? 0.08 : ["roll-off-due", "mark", "loot"].includes(kind) ? 0 : null;
    if (kind === "roll-off-due") return 0.6;
    return kind === "missions" ? 0 : kind === "deploy" && standing(state).length === 0 ? 0.3 : null;
  },
  isSetUp: ({ round }) => round > 0,
  positionOf,
  luck: luckOf,
  weight: ({ options }) =>
    options.missions !== "none" ? 0.3 : options.killVp > 2 || options.fateVp > 1 ? 0.5 : 1,
  margin(state) {
    const { A, B } = scoreOf(state);
    return A - B;
  },
};

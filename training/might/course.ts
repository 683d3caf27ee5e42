import type { Random } from "../../src/base/core/dice";
import { playerOf } from "../../src/base/core/judge";
import type { Effort } from "../../src/might/bots/master/activating";
import { positionOf, SHAPE } from "../../src/might/bots/master/features";
import { judgeWith } from "../../src/might/bots/master/judge";
import { veteran } from "../../src/might/bots/veteran";
import { mightRecords } from "../../src/might/records";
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
  fighters: 1,
  picking: { rough: 1, exact: 0 },
  thorough: false,
  acting: { rough: 7, exact: 0 },
};

/** Of the plans in later generations. Veteran, who is far cheaper, decides all else. */
const MASTERS_SHARE = 0.7;

export const MIGHT_COURSE: Course<Might> = {
  arena: mightRecords,
  file: "src/might/bots/master/learned.json",
  shape: SHAPE,
  generations: [
    { games: 7000, setUps: 7000, steps: 20_000, rate: 0.003, lambda: 0.8 },
    { games: 2400, setUps: 2000, steps: 16_000, rate: 0.0015, lambda: 0.75 },
    { games: 2400, setUps: 2000, steps: 20_000, rate: 0.001, lambda: 0.75 },
  ],
  setup: variedSetup,
  player(network) {
    if (!network) return veteran;
    const master = playerOf(judgeWith(network, HASTE));
    const learned = (view: State, random: Random): boolean =>
      view.step.kind === "act" && random() < MASTERS_SHARE;
    return (view, side, random) => (learned(view, random) ? master : veteran)(view, side, random);
  },
  stray,
  straying(state) {
    const { kind } = state.step;
    if (state.round > 0)
      return kind === "activate" ? 0.12 : ["roll-off-due", "mark", "loot"].includes(kind) ? 0 : null;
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

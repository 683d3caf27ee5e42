// Games with missions swing so widely that the main course weighs them lightly, and leaves each side too gloomy about
// what it can't see. This one teaches only the weights that such games alone use.
import { range } from "es-toolkit";
import { layoutOf } from "../../src/base/learning/network";
import { MISSION_FEATURES, SHAPE } from "../../src/might/bots/master/features";
import type { Might } from "../../src/might/rules/game";
import type { Course } from "../course";
import { MIGHT_COURSE } from "./course";
import { variedSetup } from "./setups";

const { middle, summary, heads } = layoutOf(SHAPE);

function weightsFrom(input: number): number[] {
  const row = middle.start + (input + 1) * middle.outputs;
  return range(row, row + middle.outputs);
}

export const MISSIONS_COURSE: Course<Might> = {
  ...MIGHT_COURSE,
  mends: range(SHAPE.whole - MISSION_FEATURES, SHAPE.whole).flatMap((feature) => [
    ...weightsFrom(feature),
    ...weightsFrom(summary + feature),
    heads.direct + feature,
  ]),
  generations: [{ games: 1600, setUps: 0, steps: 3000, rate: 0.004 }],
  lambda: 0.97,
  setup: (random) => variedSetup(random, 1),
  straying: (state) => (state.step.kind === "activate" ? 0 : null),
  weight: () => 1,
};

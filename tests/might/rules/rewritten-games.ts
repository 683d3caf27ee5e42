import { seededRandom } from "../../../src/base/core/dice";
import { setupRefusals } from "../../../src/might/rules/start";
import type { Setup } from "../../../src/might/rules/state";
import { setupOf } from "./position";
import { randomTerrain } from "./random-play";
import { randomList, randomRules } from "./random-rules";

/** A set-up under random rules that `start` accepts. */
export function rewrittenSetup(seed: number): Setup {
  const random = seededRandom(seed);
  for (;;) {
    const options = randomRules(random);
    const [A, B] = [randomList(options, random), randomList(options, random)];
    const setup = setupOf({ A, B, options, terrain: randomTerrain(random, 6) });
    if (setupRefusals(setup).length === 0) return setup;
  }
}

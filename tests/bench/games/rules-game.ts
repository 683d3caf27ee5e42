import { pick, seededRandom } from "../../../src/base/core/dice";
import type { Level } from "../../../src/base/core/level";
import { perSide } from "../../../src/base/core/side";
import { playOut } from "../../../src/lab/run/game/play";
import { mightBots } from "../../../src/might/bots/bots";
import { DENSITIES, generateBattlefield } from "../../../src/might/content/generator";
import { brokenInvariant } from "../../../src/might/files/invariants";
import { mightRecords } from "../../../src/might/records";
import { defaultOptions } from "../../../src/might/rules/options";
import { setupRefusals } from "../../../src/might/rules/start";
import type { Setup } from "../../../src/might/rules/state";
import { randomList, randomRules } from "../../might/rules/random-rules";

/** Random rules, lists and ground, with missions one time in five. Lists that don't fit are drawn again. */
export function randomRulesSetup(seed: number): Setup {
  const random = seededRandom(seed);
  for (;;) {
    const { missions, rounds } = defaultOptions(
      random() < 0.2 ? pick(["competitive", "themed"], random) : "none",
    );
    const options = { ...randomRules(random), missions, rounds };
    const battlefield = generateBattlefield({ seed, density: pick(DENSITIES, random) });
    const warbands = perSide(() => randomList(options, random));
    const setup = { options, battlefield, warbands, players: { A: "", B: "" } };
    const refusal = setupRefusals(setup).find(({ code }) => code !== "too-large-to-deploy");
    if (refusal) throw new Error(`Seed ${seed} drew an illegal set-up: ${JSON.stringify(refusal)}`);
    if (setupRefusals(setup).length === 0) return setup;
  }
}

/** `level` against Novice. Games 2n and 2n + 1 share a set-up, with the seats swapped. */
export function rulesGame(game: number, level: Level = "veteran") {
  const seed = Math.floor(game / 2);
  const seat = game % 2 === 0 ? "A" : "B";
  const bots = perSide((side) => mightBots[side === seat ? level : "novice"]);
  const { winner, fault, outcomes } = playOut(mightRecords, randomRulesSetup(seed), bots, seed);
  const broken = outcomes
    .map(({ state, events }, n) => brokenInvariant(state, events, outcomes[n - 1]?.state))
    .find((flaw) => flaw !== null);
  return {
    share: winner === "draw" ? 0.5 : Number(winner === seat),
    fault: fault ?? (broken ? { kind: "invariant", detail: broken } : null),
  };
}

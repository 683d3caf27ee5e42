import { pick, seededRandom, type Random } from "../../src/base/core/dice";
import { perSide } from "../../src/base/core/side";
import { COMPANY, LEGION } from "../../src/grid/content/forces";
import { MAPS, STANDARD_MAP } from "../../src/grid/content/maps";
import { DEFAULT_OPTIONS } from "../../src/grid/rules/options";
import { setupRefusals } from "../../src/grid/rules/start";
import type { Setup } from "../../src/grid/rules/types";
import { between, randomForce, randomMap, randomOptions } from "../../tests/grid/bots/random-setup";

/** A map costs more to chart than a game does to play, so the games share a few. */
const TRAINING_MAPS = Array.from({ length: 60 }, (_, seed) => randomMap(seededRandom(seed)));

/** The author's game most of all, and then any forces, map and options. */
export function variedSetup(random: Random): Setup {
  const isUsual = random() < 0.62;
  const count = between(2, 14, random);
  const isReady = isUsual || random() < 0.25;
  const setup: Setup = {
    options: isUsual || random() < 0.35 ? DEFAULT_OPTIONS : randomOptions(random),
    map: isUsual ? STANDARD_MAP : random() < 0.35 ? pick(MAPS, random).map : pick(TRAINING_MAPS, random),
    players: { A: "", B: "" },
    forces: perSide(() =>
      isReady
        ? pick([LEGION, COMPANY], random)
        : randomForce(Math.max(1, count + between(-2, 2, random)), random),
    ),
  };
  return setupRefusals(setup).length === 0 ? setup : variedSetup(random);
}

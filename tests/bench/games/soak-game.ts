import { pick, seededRandom, type Random } from "../../../src/base/core/dice";
import type { Level } from "../../../src/base/core/level";
import { perSide } from "../../../src/base/core/side";
import { gridBots } from "../../../src/grid/bots/bots";
import { MAPS, standardMap } from "../../../src/grid/content/maps";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridRecords } from "../../../src/grid/records";
import { grid } from "../../../src/grid/rules/game";
import { MAX_SIZE, MIN_SIZE } from "../../../src/grid/rules/map";
import type { Setup as GridSetup } from "../../../src/grid/rules/types";
import { playOut } from "../../../src/lab/run/game/play";
import { mightBots } from "../../../src/might/bots/bots";
import { DENSITIES, generateBattlefield } from "../../../src/might/content/generator";
import { randomWarband } from "../../../src/might/content/random-warband";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { mightRecords } from "../../../src/might/records";
import { DEFAULT_OPTIONS, MISSION_OPTIONS } from "../../../src/might/rules/options";
import type { Setup } from "../../../src/might/rules/state";
import { TRAITS } from "../../../src/might/rules/traits";
import { randomWarband as anyWarband, randomOptions, whole } from "../../might/rules/random-play";

function mightSetup(seed: number, random: Random): Setup {
  const options = {
    ...DEFAULT_OPTIONS,
    ...randomOptions(random),
    rounds: whole(random, 1, 6),
    traits: random() < 0.5,
    missions: pick(MISSION_OPTIONS, random),
    standardVp: random() < 0.5,
  };
  const warbands = perSide(() => ({
    ...pick([randomWarband, anyWarband], random)(random),
    trait: pick(TRAITS, random),
  }));
  const battlefield = generateBattlefield({ seed, density: pick(DENSITIES, random) });
  return { ...QUICK_SETUP, options, warbands, battlefield };
}

function gridSetup(random: Random): GridSetup {
  const figure = () => ({
    name: "Figure",
    speed: whole(random, 0, 6),
    range: whole(random, 1, 8),
    attack: whole(random, 0, 4),
    defence: whole(random, 0, 4),
    life: whole(random, 1, 8),
  });
  const setup = {
    ...GRID_SETUP,
    options: { hitAndRun: random() < 0.5, target: whole(random, 5, 15), turnLimit: whole(random, 5, 30) },
    map: random() < 0.5 ? pick(MAPS, random).map : standardMap(whole(random, MIN_SIZE, MAX_SIZE)),
    forces: perSide((name) => ({ name, figures: Array.from({ length: whole(random, 1, 12) }, figure) })),
  };
  return grid.start(setup).ok ? setup : gridSetup(random);
}

/** Every 500 seeds hold 450 Novice games, 49 Veteran and one Master. One game in three is the grid game. */
export function soakGame(seed: number) {
  const level: Level = seed % 500 === 0 ? "master" : seed % 10 === 0 ? "veteran" : "novice";
  const random = seededRandom(seed);
  const game = seed % 3 === 2 ? "grid" : "might";
  const { fault } =
    game === "grid"
      ? playOut(
          gridRecords,
          gridSetup(random),
          perSide(() => gridBots[level]),
          seed,
        )
      : playOut(
          mightRecords,
          mightSetup(seed, random),
          perSide(() => mightBots[level]),
          seed,
        );
  return { game, level, fault };
}

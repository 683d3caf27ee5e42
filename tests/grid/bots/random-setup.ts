import { pick, type Random } from "../../../src/base/core/dice";
import { several } from "../../../src/base/core/several";
import { perSide } from "../../../src/base/core/side";
import { STANDARD_MAP, standardMap } from "../../../src/grid/content/maps";
import type { Force, Profile } from "../../../src/grid/rules/force";
import { DEPLOYMENT_ROWS, squaresOf, type GridMap } from "../../../src/grid/rules/map";
import type { Options } from "../../../src/grid/rules/options";
import type { Square } from "../../../src/grid/rules/square";
import { mapProblems, setupRefusals } from "../../../src/grid/rules/start";
import type { Setup } from "../../../src/grid/rules/types";

export function between(least: number, most: number, random: Random): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function randomMap(random: Random): GridMap {
  const size = pick([7, 8, 9, 10, 11, 12, 12, 13, 14, 16, 18], random);
  if (random() < 0.3) return standardMap(size);
  const free = squaresOf({ ...STANDARD_MAP, size }).filter(
    ({ y }) => y >= DEPLOYMENT_ROWS && y < size - DEPLOYMENT_ROWS,
  );
  const take = (count: number): Square[] =>
    Array.from({ length: Math.floor(count) }).flatMap(() =>
      free.splice(between(0, free.length - 1, random), 1),
    );
  const map = {
    ...STANDARD_MAP,
    size,
    objectives: take(between(1, 4, random)),
    walls: take(0.2 * random() * free.length),
    cover: take(0.3 * random() * free.length),
  };
  return mapProblems(map).length === 0 ? map : randomMap(random);
}

export function randomForce(count: number, random: Random): Force {
  const figures: Profile[] = [];
  while (figures.length < count)
    figures.push(
      ...several(between(1, 4, random), {
        name: `Figure ${figures.length}`,
        speed: pick([0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5, 6], random),
        range: pick([1, 1, 1, 2, 3, 4, 5, 6, 8, 12], random),
        attack: between(0, 6, random),
        defence: pick([0, 0, 1, 1, 2, 2, 3, 4], random),
        life: pick([1, 2, 2, 3, 3, 3, 4, 5, 6, 8, 12], random),
      }),
    );
  return { name: "Random", figures: figures.slice(0, count) };
}

export function randomOptions(random: Random): Options {
  return {
    hitAndRun: random() < 0.4,
    target: pick([3, 5, 7, 10, 10, 10, 12, 15, 20, 30], random),
    turnLimit: pick([2, 3, 4, 6, 8, 12, 30, 30], random),
  };
}

/** A legal game, with forces of about the same size. */
export function randomSetup(random: Random): Setup {
  const count = between(4, 12, random);
  const setup: Setup = {
    options: randomOptions(random),
    map: randomMap(random),
    players: { A: "", B: "" },
    forces: perSide(() => randomForce(count + between(-1, 1, random), random)),
  };
  return setupRefusals(setup).length === 0 ? setup : randomSetup(random);
}

import * as z from "zod/mini";
import { itemFormat } from "../../base/files/items";
import { bothSides, colour, count, ground, photo, schemaOf } from "../../base/files/schema";
import type { Force } from "../rules/force";
import { MAX_SIZE, MIN_SIZE, type GridMap } from "../rules/map";
import { DEFAULT_OPTIONS, type Options } from "../rules/options";
import type { Setup } from "../rules/types";

/** More than any map can deploy, so that a force that is too large is still a draft. */
export const MAX_FIGURES = 200;
export const MAX_STAT = 99;

const coordinate = count.check(z.lte(MAX_SIZE - 1));
export const square = z.object({ x: coordinate, y: coordinate });
export const squares = z.array(square).check(z.maxLength(MAX_SIZE * MAX_SIZE));

export const stat = count.check(z.lte(MAX_STAT));

export const profile = z.object({
  name: z.string(),
  speed: stat,
  range: stat,
  attack: stat,
  defence: stat,
  life: stat,
  icon: z.optional(z.string()),
  photo: z.optional(photo),
});

export const force = schemaOf<Force>()(
  z.object({
    name: z.string(),
    figures: z.array(profile).check(z.maxLength(MAX_FIGURES)),
    colour: z.optional(colour),
  }),
);

export const gridMap = schemaOf<GridMap>()(
  z.object({
    name: z.string(),
    ground,
    size: z.int().check(z.gte(MIN_SIZE), z.lte(MAX_SIZE)),
    walls: squares,
    cover: squares,
    objectives: squares,
  }),
);

export const options = schemaOf<Options>()(
  z.object({ hitAndRun: z.boolean(), target: count, turnLimit: count }),
);

/** For options that stored data lacks. If a new option's default changes the game, give its older value here. */
export function olderOptions(): Options {
  return DEFAULT_OPTIONS;
}

export const setup = schemaOf<Setup>()(
  z.object({ options, map: gridMap, players: bothSides(z.string()), forces: bothSides(force) }),
);

export const FORCE_FORMAT = itemFormat<Force>("force", force);

export const MAP_FORMAT = itemFormat<GridMap>("map", gridMap);

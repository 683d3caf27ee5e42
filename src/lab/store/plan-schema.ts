import * as z from "zod/mini";
import { isFields } from "../../base/files/format";
import { withOptionsFilled, type OlderOptions } from "../../base/files/options";
import { kind, type Schema } from "../../base/files/schema";
import {
  FORCE_FORMAT,
  options as gridOptions,
  MAP_FORMAT,
  olderOptions as olderGridOptions,
} from "../../grid/files/setup";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../../grid/rules/options";
import { DENSITIES } from "../../might/content/generator";
import { BATTLEFIELD_FORMAT, WARBAND_FORMAT } from "../../might/files/items";
import { missionName } from "../../might/files/missions";
import { olderOptions, options, trait } from "../../might/files/setup";
import { DEFAULT_OPTIONS } from "../../might/rules/options";
import { basisSchema } from "../../might/store/rules-basis";
import { refSchema } from "../../shared/library/refs";
import { bots, two } from "../files/experiment";
import type { Plan } from "./plan";

/** A number may be half typed, and JSON holds that NaN as null. It must not cost the rest of the plan. */
function beingTyped<T extends object>(schema: Schema<T>, usual: T, older: OlderOptions): Schema<T> {
  const numbers = Object.entries(usual).filter(([, value]) => typeof value === "number" || value === null);
  const isOptions = (stored: unknown): boolean =>
    isFields(stored) &&
    numbers.every(([option]) => typeof stored[option] === "number" || stored[option] === null) &&
    schema.safeParse({ ...stored, ...Object.fromEntries(numbers) }).success;
  const restored = (stored: T): T => {
    const blank = numbers.filter(([option, value]) => value !== null && stored[option as keyof T] === null);
    return { ...stored, ...Object.fromEntries(blank.map(([option]) => [option, NaN])) };
  };
  const filled = z.transform((options: unknown) => withOptionsFilled({ options }, older).options);
  return z.pipe(filled, z.pipe(z.custom<T>(isOptions), z.transform(restored)));
}

const warband = refSchema(WARBAND_FORMAT);
const force = refSchema(FORCE_FORMAT);

const matchUp = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("might"),
    armies: two(warband),
    traits: two(z.nullable(trait)),
    bots,
    options: beingTyped(options, DEFAULT_OPTIONS, olderOptions),
    basis: z.exactOptional(basisSchema),
    battlefields: z.union([z.enum(DENSITIES), z.array(refSchema(BATTLEFIELD_FORMAT))]),
    missions: two(z.array(missionName)),
  }),
  z.object({
    game: z.literal("grid"),
    armies: two(force),
    bots,
    options: beingTyped(gridOptions, GRID_OPTIONS, olderGridOptions),
    maps: z.array(refSchema(MAP_FORMAT)),
  }),
]);

export const planSchema: Schema<Plan> = z.object({
  kind: z.enum(["match-up", "what-if", "round-robin", "sweep"]),
  games: z.string(),
  seed: z.string(),
  matchUp,
  changed: matchUp,
  entrants: z.discriminatedUnion("kind", [
    kind("warbands", { list: z.array(warband) }),
    kind("forces", { list: z.array(force) }),
    kind("traits", { list: z.array(trait) }),
    kind("missions", { list: z.array(missionName) }),
  ]),
  sweep: z.exactOptional(
    z.object({
      dial: z.string(),
      from: z.string(),
      to: z.string(),
      step: z.string(),
      games: z.string(),
      mend: z.boolean(),
      picked: z.nullable(z.number()),
    }),
  ),
});

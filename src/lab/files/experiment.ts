import * as z from "zod/mini";
import { LEVELS } from "../../base/core/level";
import { isFields, type Fields } from "../../base/files/format";
import { itemFormat } from "../../base/files/items";
import { withOptionsFilled } from "../../base/files/options";
import { kind, schemaOf, type Schema } from "../../base/files/schema";
import {
  force,
  gridMap,
  options as gridOptions,
  olderOptions as olderGridOptions,
} from "../../grid/files/setup";
import { DENSITIES } from "../../might/content/generator";
import { terrainFlaw } from "../../might/files/items";
import { missionName } from "../../might/files/missions";
import { battlefield, olderOptions, options, trait, warband } from "../../might/files/setup";
import type { Experiment, MatchUp } from "../content/experiment";

/** Each is checked against each army before a run, so a list without end would hang the lab. */
const MAX_BOARDS = 200;

export function two<S extends Schema>(schema: S): z.ZodMiniTuple<readonly [S, S], null> {
  return z.tuple([schema, schema]);
}

export const bots = two(z.enum(LEVELS));

const matchUp = schemaOf<MatchUp>()(
  z.discriminatedUnion("game", [
    z.object({
      game: z.literal("might"),
      armies: two(warband),
      bots,
      options,
      battlefields: z.union([z.enum(DENSITIES), z.array(battlefield).check(z.maxLength(MAX_BOARDS))]),
      missions: two(z.array(missionName)),
    }),
    z.object({
      game: z.literal("grid"),
      armies: two(force),
      bots,
      options: gridOptions,
      maps: z.array(gridMap).check(z.maxLength(MAX_BOARDS)),
    }),
  ]),
);

function filledMatchUp(stored: unknown): unknown {
  const isGrid = isFields(stored) && stored.game === "grid";
  return withOptionsFilled(stored, isGrid ? olderGridOptions : olderOptions);
}

/** An unchecked experiment, with the options that its match-ups lack. */
function filledExperiment(stored: Fields): Fields {
  const filled = { ...stored, matchUp: filledMatchUp(stored.matchUp) };
  return stored.kind === "what-if" ? { ...filled, changed: filledMatchUp(stored.changed) } : filled;
}

const entrants = z.discriminatedUnion("kind", [
  kind("warbands", { list: z.array(warband) }),
  kind("forces", { list: z.array(force) }),
  kind("traits", { list: z.array(trait) }),
  kind("missions", { list: z.array(missionName) }),
]);

// Numbers out of bounds make a draft, which the lab explains.
const common = { name: z.string(), seed: z.number(), games: z.number(), matchUp };

const experiment = schemaOf<Experiment>()(
  z.discriminatedUnion("kind", [
    kind("match-up", common),
    kind("what-if", { ...common, changed: matchUp }),
    kind("round-robin", { ...common, entrants }),
  ]),
);

export const EXPERIMENT_FORMAT = itemFormat<Experiment>("experiment", experiment, {
  noun: "lab experiment",
  fill: filledExperiment,
  flaw: (value) =>
    [value.matchUp, ...(value.kind === "what-if" ? [value.changed] : [])]
      .flatMap((each) =>
        each.game === "might" && typeof each.battlefields !== "string" ? each.battlefields : [],
      )
      .map(terrainFlaw)
      .find((flaw) => flaw !== null) ?? null,
});

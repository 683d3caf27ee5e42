// A tally as JSON, without what its experiment gives, so that a run can be stored and carried on.
import { omit } from "es-toolkit";
import * as z from "zod/mini";
import { must } from "../../base/core/result";
import { count, point, side, type Schema } from "../../base/files/schema";
import type { Experiment } from "../content/experiment";
import type { VpSource } from "../content/findings";
import { two } from "../files/experiment";
import { SOURCE_NAMES } from "../words/names";
import { loggedPart } from "./game-log";
import { emptyTally, type Leg, type Tally } from "./tally";

const which = z.literal([0, 1]);
const vp = two(z.number());
const source = z.enum(Object.keys(SOURCE_NAMES) as VpSource[]);
const sums = z.object({ total: z.number(), squares: z.number() });
const advantage = z.object({ score: sums, margin: sums });
const notable = z.array(
  z.object({ index: count, vp, wipeOut: z.exactOptional(z.object({ by: which, survivors: count })) }),
);

function entries<K, V>(key: Schema<K>, value: Schema<V>): Schema<(readonly [K, V])[]> {
  return z.array(z.tuple([key, value]));
}

const digest = z.union([
  z.object({ fault: z.object({ kind: z.enum(["refused", "stall", "exception"]), detail: z.string() }) }),
  z.object({
    fault: z.null(),
    share: z.number(),
    vp,
    sources: two(z.partialRecord(source, z.number())),
    wipeOut: z.boolean(),
    first: which,
    edge: which,
    armies: two(z.array(z.object({ side, damage: z.number(), kills: count, died: z.nullable(point) }))),
  }),
]);

const squad = z.object({
  name: z.string(),
  cost: z.nullable(z.number()),
  members: z.array(count),
  damage: sums,
  kills: sums,
  survivors: sums,
});

const leg = z.object({
  pairs: count,
  wins: count,
  draws: count,
  wipeOuts: count,
  result: advantage,
  first: advantage,
  edge: advantage,
  margins: entries(z.number(), count),
  sources: entries(source, z.object({ vp: two(sums), difference: sums })),
  armies: two(z.object({ squads: z.array(squad), deaths: z.array(z.array(count)) })),
  closest: notable,
  lopsided: notable,
  log: z.array(z.int()),
});

const tallySnapshot = z.object({
  faults: count,
  fault: z.nullable(z.object({ series: count, index: count, detail: z.string() })),
  fixtures: z.array(
    z.object({
      legs: z.array(leg),
      seeds: count,
      pooled: advantage,
      difference: advantage,
      waiting: entries(count, entries(count, digest)),
    }),
  ),
});

/** Shares nothing with the tally, which later games change in place. */
export function snapshotOf({ faults, fault, fixtures }: Tally): unknown {
  const kept = fixtures.map(({ legs, seeds, pooled, difference, waiting }) => ({
    legs: legs.map((each) => ({
      ...omit(each, ["series", "number"]),
      margins: [...each.margins],
      sources: [...each.sources],
      log: [...loggedPart(each.log)],
    })),
    seeds,
    pooled,
    difference,
    waiting: [...waiting].map(([pair, games]) => [pair, [...games]]),
  }));
  return JSON.parse(JSON.stringify({ faults, fault, fixtures: kept }));
}

function legFrom(empty: Leg, kept: z.output<typeof leg>): Leg {
  empty.log.set(kept.log);
  return {
    ...empty,
    ...kept,
    margins: new Map(kept.margins),
    sources: new Map(kept.sources),
    log: empty.log,
  };
}

/** Throws if the snapshot is damaged, or lacks a series of the experiment. */
export function tallyFrom(experiment: Experiment, snapshot: unknown): Tally {
  const { faults, fault, fixtures } = tallySnapshot.parse(snapshot);
  return {
    experiment,
    faults,
    fault,
    fixtures: emptyTally(experiment).fixtures.map(({ entrants, legs }, place) => {
      const kept = must(fixtures[place], "fixture");
      return {
        ...kept,
        entrants,
        legs: legs.map((empty, n) => legFrom(empty, must(kept.legs[n], "series"))),
        waiting: new Map(kept.waiting.map(([pair, games]) => [pair, new Map(games)])),
      };
    }),
  };
}

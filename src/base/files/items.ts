import * as z from "zod/mini";
import { force, gridMap } from "../../grid/files/setup";
import type { Force } from "../../grid/rules/force";
import type { GridMap } from "../../grid/rules/map";
import type { Experiment } from "../../lab/content/experiment";
import { experiment, filledExperiment } from "../../lab/files/experiment";
import { battlefield, olderOptions, options, warband } from "../../might/files/setup";
import { BOARD_SIZE } from "../../might/rules/board";
import { optionsOutOfBounds, type Options } from "../../might/rules/options";
import type { Battlefield, Piece } from "../../might/rules/terrain";
import type { Warband } from "../../might/rules/warband";
import { creature } from "../../pools/files/schema";
import type { Creature } from "../../pools/rules/creature";
import { ok, type Result } from "../core/result";
import { formatOf, migrate, withHeader, type Fields, type Format } from "./format";
import { withOptionsFilled } from "./options";
import { problem, type Problem } from "./problem";
import { readJson, type Contents } from "./read";
import { flawIn, type Schema } from "./schema";
import { exceedsSizeLimits } from "./size-limits";

export interface HouseRules {
  readonly name: string;
  readonly options: Options;
}

/** Everything but games that the library holds. A new kind is a line here and an entry in `KINDS`. */
export interface Shelves {
  warband: Warband;
  battlefield: Battlefield;
  "house-rules": HouseRules;
  force: Force;
  map: GridMap;
  creature: Creature;
  experiment: Experiment;
}

export type Kind = keyof Shelves;

interface ItemFormat<T> extends Format {
  readonly schema: Schema<T>;
  /** Adds the rule options that an older item lacks. */
  readonly fill?: (stored: Fields) => Fields;
  /** What is wrong with a well-formed value. A draft that merely breaks a rule is not damaged. */
  readonly flaw?: (value: T) => string | null;
}

function isDrawable({ shape }: Piece): boolean {
  const near = (length: number): boolean => Math.abs(length) <= 4 * BOARD_SIZE;
  return "radius" in shape
    ? shape.radius > 0 && [shape.radius, shape.centre.x, shape.centre.y].every(near)
    : shape.corners.length >= 3 && shape.corners.every(({ x, y }) => near(x) && near(y));
}

function terrainFlaw({ terrain }: Battlefield): string | null {
  const index = terrain.findIndex((piece) => !isDrawable(piece));
  return index < 0 ? null : `piece ${index + 1} of the terrain has an impossible shape or place`;
}

export const KINDS: { readonly [K in Kind]: ItemFormat<Shelves[K]> } = {
  warband: { name: "might-and-fate/warband", noun: "warband", migrations: [], schema: warband },
  battlefield: {
    name: "might-and-fate/battlefield",
    noun: "battlefield",
    migrations: [],
    schema: battlefield,
    flaw: terrainFlaw,
  },
  "house-rules": {
    name: "might-and-fate/house-rules",
    noun: "set of house rules",
    migrations: [],
    schema: z.object({ name: z.string(), options }),
    fill: (stored) => withOptionsFilled(stored, olderOptions),
    flaw: (rules) =>
      optionsOutOfBounds(rules.options).map((name) => `options.${name} is out of bounds`)[0] ?? null,
  },
  force: { name: "might-and-fate/force", noun: "force", migrations: [], schema: force },
  map: { name: "might-and-fate/map", noun: "map", migrations: [], schema: gridMap },
  creature: { name: "might-and-fate/creature", noun: "creature", migrations: [], schema: creature },
  experiment: {
    name: "might-and-fate/experiment",
    noun: "lab experiment",
    migrations: [],
    schema: experiment,
    fill: filledExperiment,
    flaw: (value) =>
      [value.matchUp, ...(value.kind === "what-if" ? [value.changed] : [])]
        .flatMap((each) =>
          each.game === "might" && typeof each.battlefields !== "string" ? each.battlefields : [],
        )
        .map(terrainFlaw)
        .find((flaw) => flaw !== null) ?? null,
  },
};

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** The kind that a stamped value claims to be. */
export function kindOf(data: unknown): Kind | undefined {
  return KIND_NAMES.find((kind) => KINDS[kind].name === formatOf(data));
}

/** Checks a stamped value from a file, a backup or storage. */
export function openItem<K extends Kind>(kind: K, data: unknown): Result<Shelves[K], Problem> {
  const format = KINDS[kind];
  const body = migrate(format, data);
  if (!body.ok) return body;
  const value = (format.fill?.(body.value) ?? body.value) as unknown as Shelves[K];
  const flaw = exceedsSizeLimits(value)
    ? `it holds far more than a ${format.noun} can`
    : (flawIn(format.schema, value) ?? format.flaw?.(value));
  return flaw ? problem("damaged", `This ${format.noun} is damaged: ${flaw}.`) : ok(value);
}

export function readItem<K extends Kind>(kind: K, contents: Contents): Result<Shelves[K], Problem> {
  const data = readJson(contents);
  return data.ok ? openItem(kind, data.value) : data;
}

export function writeItem<K extends Kind>(kind: K, value: Shelves[K]): string {
  return `${JSON.stringify(withHeader(KINDS[kind], value), null, 2)}\n`;
}

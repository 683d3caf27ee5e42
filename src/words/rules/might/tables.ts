import { damageFrom, targetNumber } from "../../../rules/might/attack-table";
import { CLASS_NAMES, CLASSES } from "../../../rules/might/classes";
import { DEFAULT_OPTIONS } from "../../../rules/might/options";
import { isImpassable, isRough, LOOKS, TERRAIN_KINDS, type TerrainKind } from "../../../rules/might/terrain";
import { needsLabel } from "../../might/attack";
import { abilitiesOf, className } from "../../might/classes";
import { pieceName } from "../../might/names";
import { count } from "../../numbers";
import { capital } from "../../phrase";
import type { Table } from "../book";

export const CLASS_TABLE: Table = {
  head: ["Class", "Rarity", "Move", "Abilities"],
  rows: CLASS_NAMES.map((name) => [
    className(name),
    capital(CLASSES[name].rarity),
    `${CLASSES[name].speed}″`,
    capital(abilitiesOf(name).join(", ")),
  ]),
};

const SIGHT: Readonly<Record<TerrainKind, string>> = {
  solid: "Blocks",
  cover: "Gives cover",
  rough: "Clear",
  water: "Clear",
};

export const TERRAIN_TABLE: Table = {
  head: ["Kind", "Examples", "Moving", "Sight"],
  rows: TERRAIN_KINDS.map((kind) => {
    const piece = { kind, look: LOOKS[kind][0], shape: { corners: [] } };
    const going = isRough(piece) ? "Rough" : "Open";
    return [
      capital(kind),
      capital(LOOKS[kind].map((look) => pieceName({ look })).join(", ")),
      isImpassable(piece) ? "Impassable" : going,
      SIGHT[kind],
    ];
  }),
};

const EXAMPLE_TARGET = 10;
const BANDS = [
  ["Less than half the target's", 4],
  ["Less, but at least half", 5],
  ["Equal", 10],
  ["More, but at most double", 20],
  ["More than double", 21],
] as const;

export const HIT_TABLE: Table = {
  head: ["Attacker's Might", "Example", "Needs"],
  rows: BANDS.map(([band, might]) => [
    band,
    `${might} v ${EXAMPLE_TARGET}`,
    needsLabel(targetNumber(might, EXAMPLE_TARGET)),
  ]),
};

const EXAMPLE_HITS = [1, 2, 3, 4];

export const DAMAGE_TABLE: Table = {
  head: ["Might", ...EXAMPLE_HITS.map((hits) => count(hits, "hit"))],
  rows: [25, 10, 5, 3, 1].map((might) => [
    String(might),
    ...EXAMPLE_HITS.map((hits) => String(damageFrom(might, hits, 0, DEFAULT_OPTIONS).mightLeft || "Killed")),
  ]),
};

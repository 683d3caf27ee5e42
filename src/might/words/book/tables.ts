import type { RuleTable } from "../../../base/words/book/book";
import { count } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { damageFrom, targetNumber } from "../../rules/attack-table";
import { AUTHOR_CLASSES, CLASS_NAMES, profileFrom } from "../../rules/classes";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { isImpassable, isRough, LOOKS, TERRAIN_KINDS, type TerrainKind } from "../../rules/terrain";
import { needsLabel } from "../attack";
import { abilitiesOf, className } from "../classes";
import { pieceName } from "../names";

export const CLASS_TABLE: RuleTable = {
  head: ["Class", "Rarity", "Move", "Abilities"],
  rows: CLASS_NAMES.map((name) => [
    className(name, DEFAULT_OPTIONS),
    capital(AUTHOR_CLASSES[name].rarity),
    `${AUTHOR_CLASSES[name].speed}″`,
    capital(abilitiesOf(profileFrom(AUTHOR_CLASSES[name]), DEFAULT_OPTIONS).join(", ")),
  ]),
};

const SIGHT: Readonly<Record<TerrainKind, string>> = {
  solid: "Blocks",
  cover: "Gives cover",
  rough: "Clear",
  water: "Clear",
};

export const TERRAIN_TABLE: RuleTable = {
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

export const HIT_TABLE: RuleTable = {
  head: ["Attacker's Might", "Example", "Needs"],
  rows: BANDS.map(([band, might]) => [
    band,
    `${might} v ${EXAMPLE_TARGET}`,
    needsLabel(targetNumber(might, EXAMPLE_TARGET, DEFAULT_OPTIONS)),
  ]),
};

const EXAMPLE_HITS = [1, 2, 3, 4];

export const DAMAGE_TABLE: RuleTable = {
  head: ["Might", ...EXAMPLE_HITS.map((hits) => count(hits, "hit"))],
  rows: [25, 10, 5, 3, 1].map((might) => [
    String(might),
    ...EXAMPLE_HITS.map((hits) => String(damageFrom(might, hits, 0, DEFAULT_OPTIONS).mightLeft || "Killed")),
  ]),
};

import type { RuleTable } from "../../../base/words/book/book";
import { comparedTable } from "../../../base/words/book/departures";
import { count } from "../../../base/words/numbers";
import { capital } from "../../../base/words/phrase";
import { damageFrom, targetNumber } from "../../rules/attack-table";
import { classesOf, profileFrom, type Profile } from "../../rules/classes";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { isImpassable, isRough, LOOKS, TERRAIN_KINDS, type TerrainKind } from "../../rules/terrain";
import { needsLabel } from "../attack";
import { abilitiesOf, profileName } from "../classes";
import { pieceName } from "../names";

/** `rowsIn` is asked about the author's game too, so that what differs can be marked. */
export function tableFor(
  options: Options,
  head: RuleTable["head"],
  rowsIn: (options: Options) => RuleTable["rows"],
): RuleTable {
  return comparedTable(head, rowsIn(options), rowsIn(DEFAULT_OPTIONS));
}

export function hasOwnBase({ name, rarity, speed, base }: Profile): boolean {
  return base !== profileFrom({ name, rarity, speed }).base;
}

export function classTable(options: Options): RuleTable {
  return tableFor(options, ["Class", "Rarity", "Move", "Abilities"], (rules) =>
    [...classesOf(rules).values()].map((profile) => {
      const abilities = [
        ...abilitiesOf(profile, rules),
        ...(hasOwnBase(profile) ? [`has a ${profile.base}″ base`] : []),
        ...(profile.surcharge > 0 ? [`costs ${count(profile.surcharge, "point")} more`] : []),
      ];
      return [
        profileName(profile),
        capital(profile.rarity),
        `${profile.speed}″`,
        capital(abilities.join(", ")) || "None",
      ];
    }),
  );
}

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

export function hitTable(options: Options): RuleTable {
  return tableFor(options, ["Attacker's Might", "Example", "Needs"], (rules) =>
    BANDS.map(([band, might]) => [
      band,
      `${might} v ${EXAMPLE_TARGET}`,
      needsLabel(targetNumber(might, EXAMPLE_TARGET, rules)),
    ]),
  );
}

export function damageTable(options: Options): RuleTable {
  const examples = [1, 2, 3, Math.max(4, options.hitsToHalve ?? 0)];
  return tableFor(options, ["Might", ...examples.map((hits) => count(hits, "hit"))], (rules) =>
    [25, 10, 5, 3, 1].map((might) => [
      String(might),
      ...examples.map((hits) => String(damageFrom(might, hits, 0, rules).mightLeft || "Killed")),
    ]),
  );
}

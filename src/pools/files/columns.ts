import { checkColumns, NAME_TITLES } from "../../base/files/lists/columns";
import { columnTitle, type Header, type Titles } from "../../base/files/lists/header";
import type { Row } from "../../base/files/lists/lines";
import { quoted } from "../../base/files/problem";
import type { CreatureCollector } from "./collector";

export const TITLES = {
  name: ["creature", "creature name", "monster name", ...NAME_TITLES, "monster", "creatures", "beast", "npc"],
  strength: ["strength", "str", "strength die", "s"],
  parry: ["parry", "par", "pr", "pry", "p"],
  toughness: ["toughness", "tough", "tgh", "tg", "tou", "t"],
  // These two only help to find the header, as a sheet may have several of each.
  skill: ["skill", "fighting"],
  damage: ["damage", "dmg"],
} satisfies Titles<string>;

export type Column = keyof typeof TITLES;

/** Where one of a row's attacks is. */
export interface AttackPlaces {
  readonly name: number | undefined;
  readonly skill: number;
  readonly damage: number;
  /** Whether the skill's column serves other attacks too. */
  readonly sharesSkill: boolean;
}

export interface Layout extends Header<Column> {
  readonly attacks: readonly AttackPlaces[];
  /** Numbered columns give a creature one row, so two rows of one name are two creatures. */
  readonly isNumbered: boolean;
  /** Whether the headings are those that we export. */
  readonly isOwn: boolean;
  /** Columns that hold a stat block's lists, from which attacks are taken. */
  readonly lists: Readonly<Record<"skills" | "gear" | "abilities", readonly number[]>>;
}

/** A column about an attack. Its tag tells which: a number, "melee", "ranged" or nothing. */
interface Part {
  readonly role: "name" | "skill" | "damage";
  readonly tag: string;
  readonly place: number;
}

const ROLES: readonly (readonly [Part["role"], RegExp])[] = [
  ["damage", /^(?:attack |weapon )?(?:damage|dmg|dam)(?: dice| roll)?$/],
  [
    "skill",
    /^(?:(?:attack |weapon |combat )?skill|fighting|shooting|throwing|spellcasting|to hit|attack (?:die|roll))(?: die| skill)?$/,
  ],
  ["name", /^(?:attack|weapon)s?(?: name)?$/],
];

function partAt(cell: string, place: number): Part[] {
  const title = columnTitle(cell);
  const bare = title
    .replace(/#? ?\d+|\b(?:melee|ranged)\b/g, " ")
    .replace(/ +/g, " ")
    .trim();
  const role = ROLES.find(([, pattern]) => pattern.test(bare))?.[0];
  const reach = /melee|fighting/i.test(cell) ? "melee" : /ranged|shooting/i.test(cell) ? "ranged" : "";
  return role ? [{ role, place, tag: /\d+/.exec(cell)?.[0] ?? reach }] : [];
}

/** The one of `parts` for each damage column: by its tag, or else by their order if they are as many. */
function paired(damages: readonly Part[], parts: readonly Part[]): (Part | undefined)[] {
  const byTag = damages.map(({ tag }) => parts.find((part) => part.tag === tag));
  const matched = new Set(byTag.filter((part) => part !== undefined));
  return matched.size < parts.length && parts.length === damages.length
    ? [...parts]
    : byTag.map((part, index) => (byTag.indexOf(part) === index ? part : undefined));
}

function attacksIn(
  collector: CreatureCollector,
  { line, cells }: Row,
  parts: readonly Part[],
): AttackPlaces[] | null {
  const having = (role: Part["role"]): Part[] => parts.filter((part) => part.role === role);
  const damages = having("damage");
  // With no column of skills, one headed Attack holds them.
  const [skills, names] =
    having("skill").length > 0 ? [having("skill"), having("name")] : [having("name"), []];
  const sharesSkill =
    skills.length === 1 && damages.length > 1 && damages.every(({ tag }, at) => /\d/.test(tag) || at === 0);
  const skillOf = sharesSkill ? damages.map(() => skills[0]) : paired(damages, skills);
  const nameOf = paired(damages, names);
  const heading = (part: Part | undefined): string => quoted(cells[part?.place ?? -1]?.trim() ?? "");
  const lone = damages.find((_, at) => !skillOf[at]) ?? skills.find((part) => !skillOf.includes(part));
  if (lone) {
    const lacks = lone.role === "damage" ? "Skill" : "Damage";
    collector.fault(
      line,
      `The column ${heading(lone)} has no ${lacks} column to go with it. Give each attack both, such as Skill 2 and Damage 2.`,
    );
    return null;
  }
  if (sharesSkill) collector.note(line, `Took ${heading(skills[0])} as the skill of every attack.`);
  return damages.flatMap(({ place: damage }, at) => {
    const skill = skillOf[at]?.place;
    return skill === undefined ? [] : [{ name: nameOf[at]?.place, skill, damage, sharesSkill }];
  });
}

/** Null if the headings are at fault. */
export function layoutOf(
  collector: CreatureCollector,
  header: Header<Column>,
  body: readonly Row[],
): Layout | null {
  const { row, places } = header;
  const missing = (["name", "parry", "toughness"] as const).filter((column) => places[column] === undefined);
  if (missing.length > 0) {
    collector.fault(row.line, `The table has no column headed ${missing.join(" or ")}.`);
    return null;
  }
  const headed = (pattern: RegExp): number[] =>
    row.cells.flatMap((cell, place) => (pattern.test(columnTitle(cell)) ? [place] : []));
  const all = row.cells.flatMap(partAt);
  const hasDamage = all.some(({ role }) => role === "damage");
  const gear = hasDamage ? [] : headed(/^(?:gear|equipment|weapons?|attacks?)$/);
  const abilities = hasDamage ? [] : headed(/^(?:special|(?:special )?abilities)$/);
  // A column headed Attack may hold only a skill's die, which is not damage.
  const isListed = [...gear, ...abilities].some((place) =>
    body.some(({ cells }) => /\bstr\b|\dd\d/i.test(cells[place] ?? "")),
  );
  const lists = {
    gear: isListed ? gear : [],
    abilities: isListed ? abilities : [],
    skills: isListed ? headed(/^(?:skills?|fighting|shooting|throwing|athletics)$/) : [],
  };
  const parts = isListed ? [] : all;
  const attacks = attacksIn(collector, row, parts);
  if (!attacks) return null;
  if (attacks.length === 0 && !isListed)
    collector.note(row.line, "No column is headed Damage, so no attacks were read.");

  // The attacks' headings may repeat, so they are left out of the check for twins.
  const used = attacks
    .flatMap(({ name, skill, damage }) => [name, skill, damage])
    .concat(Object.values(lists).flat());
  const others = ({ line, cells }: Row): Row => ({
    line,
    cells: cells.map((cell, place) => (used.includes(place) ? "" : cell)),
  });
  if (!checkColumns(collector, { row: others(row), places }, body.map(others))) return null;
  return {
    ...header,
    attacks,
    lists,
    isOwn: row.cells.join().startsWith("Name,Strength,Parry,Toughness,Attack 1,Skill 1,Damage 1"),
    isNumbered: parts.some(({ tag }) => /\d/.test(tag)),
  };
}

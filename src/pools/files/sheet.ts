import { textOf, wholeNumber } from "../../base/files/lists/cells";
import { cellIn, isRule, wordsOf } from "../../base/files/lists/columns";
import { isTotal } from "../../base/files/lists/counts";
import { columnTitle, type Header } from "../../base/files/lists/header";
import { isFilled, type Row } from "../../base/files/lists/lines";
import { quoted } from "../../base/files/problem";
import type { CreatureAttack } from "../rules/creature";
import { noticeOf, TRAIT_DICE } from "../rules/notation";
import { plainly } from "../rules/trimmings";
import { findingOf, type Finding } from "./blocks/attacks";
import { itemsIn } from "./blocks/items";
import type { CreatureCollector } from "./collector";
import { layoutOf, type Column, type Layout } from "./columns";
import { STATS } from "./entry";

/** What players put in a cell that doesn't apply. */
const NOTHING = /^\s*(?:[-–—]{1,3}|n\/?a)\s*$/i;
const DIE = /(?<!\p{L})d\d/iu;

function cellAt(row: Row, place: number | undefined): string {
  const cell = row.cells[place ?? -1] ?? "";
  return NOTHING.test(cell) ? "" : cell;
}

/** As it was typed, but a number loses any format that a spreadsheet gave it. */
function statOf(cell: string): string {
  const text = textOf(cell);
  return String(wholeNumber(text) ?? text);
}

function attacksOf(row: Row, layout: Layout): CreatureAttack[] {
  return layout.attacks.flatMap((places) => {
    const name = cellAt(row, places.name);
    const skill = cellAt(row, places.skill);
    const damage = cellAt(row, places.damage);
    if (![name, damage, places.sharesSkill ? "" : skill].some(isFilled)) return [];
    return [{ name: textOf(name), skill: textOf(skill), damage: statOf(damage) }];
  });
}

/** The attacks in a row's Gear and Special Abilities. */
function findingsOf(row: Row, { lists, row: top }: Layout): Finding[] {
  const skills = lists.skills
    .map((place) => `${top.cells[place] ?? ""} ${asDie(cellAt(row, place))}`)
    .join(", ");
  return (["gear", "abilities"] as const)
    .flatMap((label) =>
      lists[label].flatMap((place) =>
        itemsIn({ label, at: 0, text: cellAt(row, place).split("\n").map(plainly).join("\n") }),
      ),
    )
    .map((item) => findingOf(item, row.line, skills));
}

/** Sheets often give a trait as its number of sides. */
function asDie(cell: string): string {
  const [, sides = "", bonus = ""] = /^([^+]*)(\+\d+)?$/.exec(cell.trim()) ?? [];
  const number = wholeNumber(sides);
  return number !== null && TRAIT_DICE.includes(number) ? `d${number}${bonus}` : cell;
}

function readRow(collector: CreatureCollector, row: Row, layout: Layout): void {
  const { line } = row;
  const words = wordsOf(row);
  const name = cellIn(row, layout, "name");
  const cells = STATS.map((stat) => cellAt(row, layout.places[stat]));
  const [strength = "", parry = "", toughness = ""] = cells.map(statOf);
  const die = (cell: string): string => {
    // A draft that we exported comes back as it was typed.
    const read = layout.isOwn ? cell : asDie(cell);
    if (read !== cell) collector.note(line, `Read ${quoted(cell)} as ${read}.`);
    return read;
  };
  const stats = { strength: die(strength), parry, toughness };
  const findings = findingsOf(row, layout);
  const attacks = [
    ...attacksOf(row, layout).map((attack) => ({ ...attack, skill: die(attack.skill) })),
    ...findings.flatMap(({ attack }) => attack ?? []),
  ];
  const isBare = attacks.length === 0 && !cells.some(isFilled);
  const hasDice = DIE.test(words);
  const isLone = row.cells.filter(isFilled).length === 1;
  const isSum = isTotal(name.trim()) && /(?:totals?|sum)$/.test(columnTitle(name));
  const extra = row.cells.slice(layout.row.cells.length).find(isFilled);
  if (isBare || (!hasDice && (isLone || isSum))) collector.passOver(line, words);
  else if (extra !== undefined)
    collector.reject(
      line,
      { name: textOf(name), ...stats, attacks },
      `There are more cells than headings, from ${quoted(extra)}. Put quotation marks round a cell that holds the separator.`,
    );
  else if (!isFilled(name)) collector.extend(line, stats, attacks);
  else if (layout.isNumbered) collector.begin(line, textOf(name), stats, attacks);
  else collector.gather(line, textOf(name), stats, attacks);
  if (extra === undefined) collector.query(...findings.flatMap(({ queries }) => queries));
  const notices = [
    ...STATS.map((stat) => noticeOf(stat, stats[stat])),
    ...attacks.flatMap(({ skill, damage }) => [noticeOf("skill", skill), noticeOf("damage", damage)]),
    ...findings.map(({ notice }) => notice),
  ];
  for (const notice of notices) if (notice) collector.note(line, notice);
}

export function readSheet(collector: CreatureCollector, rows: readonly Row[], header: Header<Column>): void {
  const start = rows.indexOf(header.row);
  const layout = layoutOf(collector, header, rows.slice(start + 1));
  collector.mark(header.row.line, "heading");
  if (!layout) return;
  rows.forEach((row, index) => {
    if (index === start) return;
    const words = wordsOf(row);
    // Sorting a sheet can leave creatures above its headings.
    const isTitle = index < start && !/^\d/.test(cellIn(row, header, "toughness").trim());
    if (isRule(row)) return;
    if (isTitle) collector.passOver(row.line, words);
    else if (words === wordsOf(header.row)) collector.note(row.line, "Passed over the repeated headings.");
    else readRow(collector, row, layout);
  });
}

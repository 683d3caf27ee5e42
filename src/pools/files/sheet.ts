import { textOf, wholeNumber } from "../../base/files/lists/cells";
import { cellIn, hasSlipped, isRule, wordsOf } from "../../base/files/lists/columns";
import { isTotal } from "../../base/files/lists/counts";
import { columnTitle, type Header } from "../../base/files/lists/header";
import { isFilled, type Row } from "../../base/files/lists/lines";
import type { CreatureAttack } from "../rules/creature";
import { STATS, type CreatureCollector } from "./collector";
import { layoutOf, type Column, type Layout } from "./columns";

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

function readRow(collector: CreatureCollector, row: Row, layout: Layout): void {
  const { line } = row;
  const words = wordsOf(row);
  const name = cellIn(row, layout, "name");
  const cells = STATS.map((stat) => cellAt(row, layout.places[stat]));
  const [strength = "", parry = "", toughness = ""] = cells.map(statOf);
  const stats = { strength, parry, toughness };
  const attacks = attacksOf(row, layout);
  const isBare = attacks.length === 0 && !cells.some(isFilled);
  const hasDice = DIE.test(words);
  const isLone = row.cells.filter(isFilled).length === 1;
  const isSum = isTotal(name.trim()) && /(?:totals?|sum)$/.test(columnTitle(name));
  if (isBare || (!hasDice && (isLone || isSum))) collector.passOver(line, words);
  else if (hasSlipped(collector, row, layout)) return;
  else if (!isFilled(name)) collector.extend(line, stats, attacks);
  else if (layout.isNumbered) collector.begin(line, textOf(name), stats, attacks);
  else collector.gather(line, textOf(name), stats, attacks);
}

export function readSheet(collector: CreatureCollector, rows: readonly Row[], header: Header<Column>): void {
  const start = rows.indexOf(header.row);
  const layout = layoutOf(collector, header, rows.slice(start + 1));
  if (!layout) return;
  rows.forEach((row, index) => {
    if (collector.hasGivenUp || index === start) return;
    const words = wordsOf(row);
    // Sorting a sheet can leave creatures above its headings.
    const isTitle = index < start && !/^\d/.test(cellIn(row, header, "toughness").trim());
    if (isRule(row)) return;
    if (isTitle) collector.passOver(row.line, words);
    else if (words === wordsOf(header.row)) collector.note(row.line, "Passed over the repeated headings.");
    else readRow(collector, row, layout);
  });
}

import { textOf } from "../../../base/files/lists/cells";
import {
  cellIn,
  COUNT_TITLES,
  faultIn,
  isRemark,
  isRule,
  NAME_TITLES,
  wordsOf,
} from "../../../base/files/lists/columns";
import { inDigits, isTotal } from "../../../base/files/lists/counts";
import { columnTitle, type Header, type Titles } from "../../../base/files/lists/header";
import { isFilled, type Row } from "../../../base/files/lists/lines";
import { BENCH, plain, SECTION, unstruck } from "../../../base/files/lists/posts";
import { tallyOf } from "../../../base/files/lists/tally";
import { quoted } from "../../../base/files/problem";
import { STAT_NAMES } from "../../rules/force";
import type { Outline } from "./item";
import { STAT_TITLES } from "./stats";

/** These head a count in some sheets, and the rows' numbers in others. */
const NUMBERS = ["number", "no", "num", "nr", "##", "#", "n"];

export const TITLES = {
  name: [...NAME_TITLES, "figures", "type"],
  ...STAT_TITLES,
  count: [
    ...COUNT_TITLES.filter((title) => !NUMBERS.includes(title)),
    "no of models",
    "no of figures",
    "number of figures",
    "size",
  ],
  number: NUMBERS,
  icon: ["icon"],
  force: ["force", "force name"],
  colour: ["colour", "color"],
} satisfies Titles<string>;

export type Column = keyof typeof TITLES;

function numbersIn(row: Row, header: Header<Column>): number {
  return STAT_NAMES.filter((stat) => /\d/.test(cellIn(row, header, stat))).length;
}

/** "Total War" with five stats is a figure, and "Total" under a column of sums is not. */
function isSum(row: Row, header: Header<Column>): boolean {
  if (isFilled(cellIn(row, header, "force")) && numbersIn(row, header) > 0) return false;
  const label = columnTitle(row.cells.find((cell) => /\p{L}/u.test(cell)) ?? "");
  return isTotal(label) && (numbersIn(row, header) < STAT_NAMES.length || /(?:totals?|sum)$/.test(label));
}

function readFigure(outline: Outline, row: Row, header: Header<Column>, isAside: boolean): void {
  const { line } = row;
  const raw = (column: Column): string => textOf(cellIn(row, header, column));
  // We write these columns, and what we write is read as it stands.
  const isOwn = header.places.force !== undefined && header.places.icon !== undefined;
  const isStruck = !isOwn && raw("name") !== "" && plain(raw("name")) === "";
  const text = (column: Column): string => (isOwn ? raw(column) : (isStruck ? unstruck : plain)(raw(column)));
  const [count = "", apart = ""] = [text("count"), text("number")].map((cell) =>
    cell.replace(/^[x×] ?(?=\d)|(?<=\d) ?[x×.]$/i, ""),
  );
  const named = tallyOf(text("name"));
  const isExact = isOwn || (count !== "" && named.counts.length === 0 && inDigits(named.loose) !== count);
  const tally = isExact
    ? { name: text("name"), isExact: isFilled(cellIn(row, header, "name")), counts: [], loose: "", apart: "" }
    : named;
  const fault = faultIn(row, header);
  const missing = STAT_NAMES.filter((stat) => header.places[stat] === undefined);
  if (header.places.count !== undefined && !count) outline.note(line, "The count is empty.");
  outline.items.push({
    ...tally,
    line,
    apart: apart || tally.apart,
    counts: [...tally.counts, ...(count && (count !== "1" || tally.counts.length === 0) ? [count] : [])],
    isAside: isAside || isStruck,
    stats: fault ? {} : Object.fromEntries(STAT_NAMES.map((stat) => [stat, text(stat)])),
    icon: text("icon"),
    why: fault || (missing.length > 0 ? `The table has no column headed ${missing.join(" or ")}.` : ""),
  });
  if (text("colour")) outline.detail(line, "colour", text("colour"));
  if (!isFilled(cellIn(row, header, "force"))) return;
  const isSecond = outline.items.length > 1 && (outline.details.name ?? text("force")) !== text("force");
  if (isSecond)
    outline.problems.push({
      line,
      message: `${quoted(text("force"))} is a second force. Import one at a time.`,
    });
  else outline.detail(line, "name", text("force"));
}

export function readSheet(outline: Outline, rows: readonly Row[], header: Header<Column>): void {
  let isBenched = false;
  outline.headings(header, rows);
  for (const [index, row] of rows.entries()) {
    if (row === header.row || isRule(row)) continue;
    const words = plain(wordsOf(row));
    const isLone = row.cells.filter(isFilled).length === 1;
    const label = words.replace(/^[-=#\s]+|:$| \(.*/g, "");
    if (isSum(row, header))
      outline.sum(row.line, words, cellIn(row, header, "count") || cellIn(row, header, "number"));
    else if (row.line < header.row.line && numbersIn(row, header) <= 2)
      outline.title(row.line, words.replace(/^(?:#+|force(?: name)?:) /i, ""));
    else if (wordsOf(row) === wordsOf(header.row) || (isLone && (SECTION.test(label) || BENCH.test(label)))) {
      outline.roles.set(row.line, "heading");
      isBenched = isLone ? BENCH.test(label) : isBenched;
    } else if (
      isLone ? isRemark(words) : !isFilled(cellIn(row, header, "name")) && numbersIn(row, header) === 0
    )
      outline.passOver(row.line, words);
    // A lone cell may head the rows below, or be a word under the table.
    else
      readFigure(
        outline,
        row,
        header,
        isBenched ||
          (isLone &&
            (index < rows.length - 1 ||
              rows[index - 1]?.line !== row.line - 1 ||
              !isFilled(cellIn(row, header, "name")))),
      );
  }
}

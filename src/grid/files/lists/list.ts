import { isTotal } from "../../../base/files/lists/counts";
import { isFilled, LINE_END, MAX_ROWS, tooManyRows } from "../../../base/files/lists/lines";
import { BULLET, masked, MAX_LINE_LENGTH, unmarked, unquoted } from "../../../base/files/lists/typed";
import { quoted } from "../../../base/files/problem";
import { STAT_NAMES, type StatName } from "../../rules/force";
import { EXAMPLE, type ForceCollector } from "./collector";
import { addItem, OPENING_COUNT, withoutIcon, type Item } from "./item";
import { bareStats, namedStats, orderIn } from "./stats";

const DETAIL = /^(?:(force(?: name)?|name)|colou?r)\s*:\s*(.+)$/i;

interface Line extends Item {
  readonly isListed: boolean;
}

function lineOf(line: number, source: string, order: readonly StatName[]): Line & { isBare: boolean } {
  const bullet = BULLET.exec(source)?.[0] ?? "";
  const { text, icon } = withoutIcon(source.slice(bullet.length).replace(/^(?:#+|>) /, ""));
  const named = namedStats(masked(text));
  const stats = named.length > 0 ? named : bareStats(masked(text), order);
  return {
    line,
    head: text.slice(0, stats[0]?.start),
    stats,
    rest: stats.map(({ end }, index) => text.slice(end, stats[index + 1]?.start)),
    icon,
    isListed: bullet !== "",
    isBare: stats !== named && stats.length > 0,
  };
}

/** Whether a line of nothing but stats belongs to the one above, as on a card. */
function continues(above: Line, { head, stats }: Line): boolean {
  if (stats.length === 0 || /[^\s([|]/.test(head)) return false;
  return stats.every(({ stat }) => above.stats.every((given) => given.stat !== stat));
}

/** Whether a line without stats was meant as a figure, so that passing over it would lose one. */
function looksLikeFigure({ head, isListed }: Line): boolean {
  const numbers = masked(head).match(/(?<![\p{L}\d:])\d{1,3}(?![\d:])/gu) ?? [];
  if (numbers.length > 2) return true;
  if (head.split(/\s+/).length > 8 || /^\d+ (?:figures|models)\b/i.test(head)) return false;
  return isListed || (OPENING_COUNT.test(head) && !/^an? /i.test(head));
}

function readLine(collector: ForceCollector, item: Line): void {
  const { line, head, stats } = item;
  const [, name, value] = DETAIL.exec(head) ?? [];
  if (stats.length > 0) addItem(collector, name && value ? { ...item, head: value } : item);
  else if (name && value) {
    if (collector.name !== undefined) collector.passOver(line, collector.name);
    collector.name = unquoted(value);
  } else if (value) collector.paint(line, value);
  else if (isTotal(head)) collector.passOver(line, head);
  else if (looksLikeFigure(item))
    collector.fault(
      line,
      `The five stats of ${quoted(head)} could not be found. Write it like “${EXAMPLE}”.`,
    );
  else collector.title(line, head);
}

/** A list as people type it: a figure a line, or a name with its stats on the lines below. */
export function readList(collector: ForceCollector, text: string): void {
  const items: Line[] = [];
  let order: readonly StatName[] = STAT_NAMES;
  let filled = 0;
  for (const [index, source] of text.split(LINE_END).entries()) {
    const line = index + 1;
    if (!isFilled(source)) continue;
    if (source.length > MAX_LINE_LENGTH) {
      collector.fault(line, `The line is longer than ${MAX_LINE_LENGTH} characters, which is the limit.`);
      return;
    }
    if ((filled += 1) > MAX_ROWS) {
      for (const { message } of tooManyRows(line).refusal.problems) collector.fault(line, message);
      return;
    }
    if (/^[\s=*_#+|-]*$/.test(source)) continue;
    const headed = orderIn(masked(source));
    if (headed) {
      order = headed;
      collector.note(line, "Took this line as the order of the stats.");
      continue;
    }
    const item = lineOf(line, unmarked(source), order);
    if (item.isBare) collector.note(line, `Took the five numbers as ${order.join(", ")}.`);
    const above = items.at(-1);
    if (above && continues(above, item)) {
      const icon = item.icon || above.icon;
      items.splice(-1, 1, {
        ...above,
        stats: [...above.stats, ...item.stats],
        rest: [...above.rest, ...item.rest],
        icon,
      });
    } else items.push(item);
  }
  for (const item of items) if (!collector.hasGivenUp) readLine(collector, item);
}

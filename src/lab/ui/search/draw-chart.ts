import { scaleLinear, type ScaleLinear } from "d3-scale";
import { percent } from "../../../base/words/numbers";
import type { LineChart, Picture, RowsChart } from "../../content/picture";
import type { Pen, Spot, Type } from "./pen";

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const SMALL: Type = { size: 11.5, ink: "muted" };
const DASHES = [3, 4];
/** Below this width a row's label stands over its bar. */
const NARROW = 520;
const READING_WIDTH = 84;
const PLOT_HEIGHT = 210;

function drawRows(pen: Pen, { rows }: RowsChart, { left, right, top }: Box): number {
  const isNarrow = right - left < NARROW;
  const labelWidth = isNarrow ? right - left : 0.38 * (right - left);
  const x = scaleLinear([isNarrow ? left + 8 : left + labelWidth + 20, right - READING_WIDTH - 12]);
  let y = top;
  for (const { label, note = "", score, marked = false } of rows) {
    pen.line(
      [
        [left, y],
        [right, y],
      ],
      "line",
    );
    let words = pen.paragraph(label, [left, y + (note || isNarrow ? 7 : 14)], labelWidth, {
      size: 14,
      bold: marked,
    });
    words += pen.paragraph(note, [left, y + 7 + words], labelWidth, SMALL);
    const barTop = isNarrow ? y + words + 7 : y;
    const bottom = isNarrow ? barTop + 40 : y + words + (note ? 14 : 28);
    const middle = (barTop + bottom) / 2;
    const [low, high] = score.interval;
    const ink = marked ? "A" : "muted";
    for (const quarter of QUARTERS) {
      const ends: Spot[] = [
        [x(quarter), barTop + 4],
        [x(quarter), bottom - 4],
      ];
      if (quarter === 0.5) pen.line(ends, "muted", 1, DASHES);
      else pen.line(ends, "line");
    }
    const [over, under] = [middle - 7, middle + 7];
    pen.area(
      [
        [x(low), over],
        [x(high), over],
        [x(high), under],
        [x(low), under],
      ],
      ink,
      0.35,
    );
    pen.dot([x(score.value), middle], 6, marked ? "A" : "text");
    pen.write(percent(score.value), [right, middle - 7], {
      size: 17,
      bold: true,
      align: "right",
      ink: marked ? "A" : "text",
    });
    pen.write(`${percent(low)} to ${percent(high)}`, [right, middle + 10], { ...SMALL, align: "right" });
    y = bottom;
  }
  for (const quarter of QUARTERS)
    pen.write(percent(quarter), [x(quarter), y + 10], { ...SMALL, align: "center" });
  return y + 20;
}

/** Where each value of a line stands across its box. */
export function across({ ticks }: LineChart, { left, right }: Box): ScaleLinear<number, number> {
  return scaleLinear([Math.min(...ticks), Math.max(...ticks)], [left + 56, right - 18]);
}

function drawLine(pen: Pen, chart: LineChart, box: Box): number {
  const { ticks, points, axis, marked } = chart;
  const { left, right, top } = box;
  const x = across(chart, box);
  const bottom = top + 22 + PLOT_HEIGHT;
  const y = scaleLinear([bottom, top + 22]);
  for (const quarter of QUARTERS) {
    const ends: Spot[] = [
      [left + 40, y(quarter)],
      [right, y(quarter)],
    ];
    if (quarter === 0.5) pen.line(ends, "muted", 1, DASHES);
    else pen.line(ends, "line");
    pen.write(percent(quarter), [left + 33, y(quarter)], { ...SMALL, align: "right" });
  }
  const labelOf = (at: number): string => String(at).replace("-", "−");
  const widest = Math.max(...ticks.map((at) => pen.widthOf(labelOf(at), SMALL)));
  const every = Math.ceil(((widest + 10) * ticks.length) / (right - left - 56));
  ticks.forEach((at, n) => {
    if (n % every === 0) pen.write(labelOf(at), [x(at), bottom + 14], { ...SMALL, align: "center" });
  });
  const edge = (end: 0 | 1): Spot[] => points.map(({ at, score }) => [x(at), y(score.interval[end])]);
  const middle = points.map(({ at, score }): Spot => [x(at), y(score.value)]);
  pen.area([...edge(0), ...edge(1).reverse()], "A", 0.2);
  pen.line(middle, "A", 2.5);
  for (const spot of middle) pen.dot(spot, 3.5, "A");
  const picked = points.find(({ at }) => at === marked);
  if (picked) {
    const spot: Spot = [x(picked.at), y(picked.score.value)];
    pen.line(
      [
        [spot[0], y(1)],
        [spot[0], bottom],
      ],
      "text",
    );
    pen.dot(spot, 7, "text");
    pen.dot(spot, 4.5, "A");
    pen.write(labelOf(picked.at), [spot[0], y(1) - 11], { size: 13, bold: true, align: "center" });
  }
  const centre: Spot = [(left + 40 + right) / 2, bottom + 26];
  return (
    centre[1] + pen.paragraph(axis, centre, right - left - 40, { size: 12.5, ink: "muted", align: "center" })
  );
}

/** Gives the height that it has reached. */
export function drawChart(pen: Pen, chart: Picture["chart"], box: Box): number {
  const caption = `${chart.measure}, with its 95% interval. The dashed line is an even game.`;
  const top =
    box.top + pen.paragraph(caption, [box.left, box.top], box.right - box.left, { ...SMALL, size: 12.5 }) + 6;
  return chart.kind === "rows"
    ? drawRows(pen, chart, { ...box, top })
    : drawLine(pen, chart, { ...box, top });
}

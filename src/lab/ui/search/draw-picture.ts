import { must } from "../../../base/core/result";
import type { Picture } from "../../content/picture";
import { drawChart } from "./draw-chart";
import { fontOf, penOn, type Pen, type Type } from "./pen";

/** Draws it, and gives its height. */
type Drawing = (pen: Pen) => number;

/** A blog's column, at twice the detail. */
const POSTER = { width: 720, margin: 30, scale: 2 };
const TITLE: Type = { size: 22, named: true };

/** A canvas doesn't wait for a face to load. One that fails to gives way to the next. */
export async function loadFonts(picture: Picture): Promise<void> {
  const text = JSON.stringify(picture);
  await Promise.allSettled([TITLE, { size: 14 }].map((type) => document.fonts.load(fontOf(type), text)));
}

function paint(canvas: HTMLCanvasElement, width: number, scale: number, drawing: Drawing): void {
  const context = must(canvas.getContext("2d"), "canvas");
  // The first pass only measures: resizing the canvas clears it.
  canvas.height = Math.ceil(drawing(penOn(context)) * scale);
  canvas.width = Math.ceil(width * scale);
  context.scale(scale, scale);
  drawing(penOn(context));
}

export function paintChart(
  canvas: HTMLCanvasElement,
  { chart }: Picture,
  width: number,
  scale: number,
): void {
  paint(canvas, width, scale, (pen) => drawChart(pen, chart, { left: 0, right: width, top: 0 }));
}

/** The chart between its title and its source, as a PNG. */
export async function posterOf(picture: Picture, source: string): Promise<Blob> {
  await loadFonts(picture);
  const { width, margin, scale } = POSTER;
  const [left, right] = [margin, width - margin];
  const canvas = document.createElement("canvas");
  paint(canvas, width, scale, (pen) => {
    pen.area(
      [
        [0, 0],
        [width, 0],
        [width, canvas.height],
        [0, canvas.height],
      ],
      "panel",
      1,
    );
    pen.line(
      [
        [0, 0],
        [width, 0],
      ],
      "A",
      8,
    );
    let y = margin - 2;
    y += pen.paragraph(picture.title, [left, y], right - left, TITLE) + 2;
    y += pen.paragraph(picture.subtitle, [left, y], right - left, { size: 14.5 }) + 16;
    y = drawChart(pen, picture.chart, { left, right, top: y }) + 14;
    if (picture.footnote) y += pen.paragraph(picture.footnote, [left, y], right - left, { size: 13 }) + 14;
    pen.line(
      [
        [left, y],
        [right, y],
      ],
      "line",
    );
    pen.write(source, [left, y + 22], { size: 12, ink: "muted" });
    pen.write("Might & Fate", [right, y + 22], { size: 15, named: true, ink: "A", align: "right" });
    return y + 46;
  });
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error("the browser could not draw it");
  return png;
}

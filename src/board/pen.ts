import type { Point } from "../base/geometry/point";
import { isCircle, type Shape } from "../base/geometry/shape";

export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

export const ORIGIN: Point = { x: 0, y: 0 };

export function polar(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function shifted({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}

/** Adds to the current path, so that many can be painted at once. */
export function addLine(pen: Pen, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

/** Adds to the current path, so that many can be painted at once. */
export function addDisc(pen: Pen, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, Math.max(0, radius), 0, TURN);
}

export function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  addLine(pen, points);
}

export function traceLoop(pen: Pen, points: readonly Point[]): void {
  traceLine(pen, points);
  pen.closePath();
}

export function traceDisc(pen: Pen, centre: Point, radius: number): void {
  pen.beginPath();
  addDisc(pen, centre, radius);
}

export function traceShape(pen: Pen, shape: Shape): void {
  if (isCircle(shape)) traceDisc(pen, shape.centre, shape.radius);
  else traceLoop(pen, shape.corners);
}

export function fill(pen: Pen, style: Pen["fillStyle"]): void {
  pen.fillStyle = style;
  pen.fill();
}

export function stroke(
  pen: Pen,
  style: Pen["strokeStyle"],
  width: number,
  dash: readonly number[] = [],
): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
}

/** Paints without leaving a transform, clip or style behind. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

export function inside(pen: Pen, shape: Shape, paint: () => void): void {
  isolated(pen, () => {
    traceShape(pen, shape);
    pen.clip();
    paint();
  });
}

/** Device pixels to one unit of the current transform. */
export function density(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.hypot(a, b);
}

/** Centres figures by their height; the font's own middle sits too high for them. */
export function centredText(pen: Pen, text: string, at: Point, colour: string): void {
  pen.textAlign = "center";
  pen.textBaseline = "alphabetic";
  pen.fillStyle = colour;
  pen.fillText(text, at.x, at.y + pen.measureText("1").actualBoundingBoxAscent / 2);
}

const paths = new Map<string, Path2D>();

/** Fills SVG path data, scaled about its own origin. An `edge` suits a sign in a box from -1 to 1. */
export function paintSign(
  pen: Pen,
  data: string,
  at: Point,
  scale: number,
  colour: string,
  edge?: string,
): void {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  isolated(pen, () => {
    pen.translate(at.x, at.y);
    pen.scale(scale, scale);
    if (edge) {
      pen.setLineDash([]);
      pen.lineJoin = "round";
      pen.lineWidth = 0.4;
      pen.strokeStyle = edge;
      pen.stroke(path);
    }
    pen.fillStyle = colour;
    pen.fill(path);
  });
}

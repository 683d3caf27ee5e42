import { distance } from "../../base/geometry/point";
import { flanksOf } from "../../base/geometry/shape";
import { fade, INK, lit, mix } from "../palette";
import { fill, inside, isolated, stroke, traceShape, type Pen } from "../pen";
import { addBlob, alongGrain, fillRaised, lump, paintStone, spread, standTall, type Piece } from "./brush";
import { depthOf, polygonOf, scatter } from "./plan";

interface Courses {
  readonly colour: string;
  readonly width: number;
  readonly rounding: number;
  /** The share of stones that are gone. */
  readonly missing: number;
}

function layCourses(piece: Piece, { colour, width: wanted, rounding, missing }: Courses): void {
  const { pen, random } = piece;
  alongGrain(piece, (length, width) => {
    const rows = Math.max(2, Math.round(width / wanted));
    const course = width / rows;
    for (let row = 0; row < rows; row++) {
      for (let x = -random() * wanted; x < length;) {
        const run = wanted * spread(random, 0.9, 1.8);
        if (random() >= missing) {
          pen.beginPath();
          pen.roundRect(x, row * course, run, course, rounding);
          fill(pen, lit(colour, spread(random, -0.16, 0.14)));
          stroke(pen, fade(INK, 0.42), 0.028);
        }
        x += run;
      }
    }
  });
}

function weather({ pen, shape, climate, random }: Piece, opacity: number): void {
  pen.beginPath();
  for (const at of scatter(shape, 0.8, 0, random))
    addBlob(pen, lump(at, spread(random, 0.1, 0.32), 7, random));
  fill(pen, fade(climate.crust, opacity));
}

/** Calls `place` for each block round the outline, with the pen at its corner and y pointing inwards. */
function roundRim({ pen, shape }: Piece, step: number, place: (run: number, count: number) => void): void {
  let count = 0;
  for (const { from, to, normal } of flanksOf(polygonOf(shape, step))) {
    const length = distance(from, to);
    const blocks = Math.max(1, Math.round(length / step));
    for (let block = 0; block < blocks; block++) {
      isolated(pen, () => {
        pen.transform(
          (to.x - from.x) / length,
          (to.y - from.y) / length,
          -normal.x,
          -normal.y,
          from.x,
          from.y,
        );
        pen.translate((block * length) / blocks, 0);
        place(length / blocks, count++);
      });
    }
  }
}

function paintBlock(pen: Pen, run: number, thickness: number, colour: string, height: number): void {
  pen.beginPath();
  pen.roundRect(0, 0, run, thickness, 0.025);
  fillRaised(pen, colour, height, 0.6);
  stroke(pen, fade(INK, 0.55), 0.025);
}

export function paintHighWall(piece: Piece): void {
  const { pen, shape, climate, random } = piece;
  const walk = lit(climate.stone, -0.3);
  standTall(piece, walk, 0.6);
  inside(pen, shape, () => {
    layCourses(piece, { colour: walk, width: 0.3, rounding: 0, missing: 0 });
    weather(piece, 0.25);
    const thickness = Math.min(0.24, depthOf(shape) * 0.6);
    traceShape(pen, shape);
    stroke(pen, lit(climate.stone, -0.08), thickness * 1.4);
    roundRim(piece, 0.29, (run, count) => {
      if (count % 2 === 0)
        paintBlock(pen, run, thickness, lit(climate.stone, spread(random, 0.25, 0.42)), 0.08);
    });
  });
}

export function paintLowWall(piece: Piece): void {
  const { pen, shape, climate } = piece;
  traceShape(pen, shape);
  fillRaised(pen, lit(climate.stone, -0.55), 0.13);
  inside(pen, shape, () => {
    layCourses(piece, { colour: lit(climate.stone, 0.08), width: 0.26, rounding: 0.1, missing: 0 });
    weather(piece, 0.5);
  });
}

export function paintRuin(piece: Piece): void {
  const { pen, shape, climate, random } = piece;
  const floor = lit(mix(climate.stone, climate.soil[1], 0.35), -0.24);
  traceShape(pen, shape);
  fill(pen, fade(climate.mud, 0.6));
  inside(pen, shape, () => {
    layCourses(piece, { colour: floor, width: 0.42, rounding: 0.04, missing: 0.3 });
    weather(piece, 0.5);
    for (const at of scatter(shape, 0.65, 0.25, random)) paintStone(piece, at, spread(random, 0.06, 0.2));
  });
  // The walls rise and fall in runs, with breaches that show a fighter can walk in.
  const phase = random() * 6;
  const thickness = Math.min(0.34, depthOf(shape) * 0.6);
  inside(pen, shape, () => {
    roundRim(piece, 0.42, (run, count) => {
      const standing = Math.sin(phase + count * 0.8) + spread(random, -0.25, 0.25);
      if (standing < -0.35) return;
      paintBlock(pen, run, thickness, lit(climate.stone, 0.26 + standing * 0.16), 0.17 + standing * 0.09);
    });
  });
}

export function paintRubble(piece: Piece): void {
  const { pen, shape, climate, random } = piece;
  traceShape(pen, shape);
  fill(pen, fade(mix(climate.stone, climate.mud, 0.55), 0.75));
  inside(pen, shape, () => {
    for (const at of scatter(shape, 0.2, 0.03, random)) paintStone(piece, at, spread(random, 0.035, 0.085));
    for (const at of scatter(shape, 0.52, 0.2, random)) paintStone(piece, at, spread(random, 0.11, 0.27));
  });
}

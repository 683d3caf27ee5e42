import { pick } from "../../base/core/dice";
import { distance, type Point } from "../../base/geometry/point";
import { beyond, boundsOf, flanksOf, isCircle, type Flank } from "../../base/geometry/shape";
import { fade, INK, lit, mix } from "../palette";
import { fill, inside, isolated, polar, stroke, traceDisc, traceLoop, TURN, type Pen } from "../pen";
import { fillRaised, spread, standTall, sunOn, type Piece } from "./brush";
import { depthOf, grainOf, polygonOf, slopeFrom } from "./plan";

const TILE = { width: 0.21, course: 0.19 };

export function paintBuilding(piece: Piece): void {
  const { pen, shape, climate, random } = piece;
  const colour = pick(climate.roofs, random);
  standTall(piece, lit(colour, -0.4), 0.55);
  const eaves = polygonOf(shape, 0.6);
  const slopes = flanksOf(eaves).map((flank) => ({ flank, corners: slopeFrom(eaves, flank) }));
  for (const { flank, corners } of slopes)
    inside(pen, { corners }, () => tile(piece, flank, corners, colour));

  const ridge = piece.ground === "snow" ? climate.crust : lit(colour, 0.22);
  if (isCircle(shape)) {
    traceDisc(pen, shape.centre, shape.radius * 0.1);
    fillRaised(pen, ridge, 0.12);
    stroke(pen, fade(INK, 0.6), 0.025);
    return;
  }
  inside(pen, shape, () => {
    for (const [style, width] of [
      [fade(INK, 0.4), 0.14],
      [ridge, 0.075],
    ] as const) {
      for (const { corners } of slopes) {
        traceLoop(pen, corners);
        stroke(pen, style, width);
      }
    }
    if (depthOf(shape) > 0.7) paintChimney(piece);
  });
}

/** Lays courses from the eaves up, each overhanging the one below. */
function tile(piece: Piece, flank: Flank, face: readonly Point[], colour: string): void {
  const { pen, ground, climate, random } = piece;
  const { from, to, normal } = flank;
  const length = distance(from, to);
  const rise = Math.max(...face.map((corner) => -beyond(flank, corner)));
  const sun = sunOn(normal) * 0.27 - 0.08;
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const reach = face.map(({ x, y }) => (x - from.x) * along.x + (y - from.y) * along.y);
  const [first, last] = [Math.min(...reach), Math.max(...reach)];
  pen.transform(along.x, along.y, -normal.x, -normal.y, from.x, from.y);
  for (let row = 0; row * TILE.course < rise; row++) {
    const y = row * TILE.course;
    for (let x = first - ((row % 2) * TILE.width) / 2; x < last; x += TILE.width) {
      const snowed = ground === "snow" && y / rise > spread(random, 0.2, 0.5);
      const weathered = mix(colour, climate.crust, snowed ? 0.92 : random() < 0.08 ? 0.3 : 0);
      traceTile(pen, x, y);
      fill(pen, lit(weathered, sun + (y / rise) * 0.08 + spread(random, -0.06, 0.06)));
      stroke(pen, fade(INK, snowed ? 0.1 : 0.36), 0.022);
    }
  }
}

function traceTile(pen: Pen, x: number, y: number): void {
  pen.beginPath();
  pen.roundRect(x, y - 0.02, TILE.width, TILE.course * 1.5, [0.08, 0.08, 0, 0]);
}

function paintChimney({ pen, shape, climate, random }: Piece): void {
  const { angle, length } = grainOf(shape);
  const onRidge = polar(boundsOf(shape).centre, angle, length * pick([-0.14, 0.14], random));
  const { x, y } = polar(onRidge, angle + TURN / 4, depthOf(shape) * 0.42);
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(angle);
    pen.beginPath();
    pen.rect(-0.2, -0.16, 0.4, 0.32);
    fillRaised(pen, lit(climate.stone, 0.2), 0.16, 0.7);
    stroke(pen, fade(INK, 0.7), 0.025);
    pen.fillStyle = INK;
    pen.fillRect(-0.11, -0.07, 0.22, 0.14);
  });
}

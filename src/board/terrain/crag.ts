import type { Point } from "../../base/geometry/point";
import { signedDistance, type Shape } from "../../base/geometry/shape";
import { fade, INK, lit, mix } from "../palette";
import { fill, inside, stroke, traceLoop, traceShape, type Pen } from "../pen";
import { addBlob, fillRaised, lump, spread, standTall, sunOn, type Piece } from "./brush";
import { depthOf, drawnIn, rimOf, scatter } from "./plan";

/** Joins two rings with triangles, each coloured by how squarely its outer side meets the sun. */
function facet(
  pen: Pen,
  outer: readonly Point[],
  inner: readonly Point[],
  colourOf: (sun: number) => string,
): void {
  outer.forEach((a, index) => {
    const next = (index + 1) % outer.length;
    const [b, c, d] = [outer[next] ?? a, inner[next] ?? a, inner[index] ?? a];
    for (const [from, to, apex] of [
      [a, b, c],
      [c, d, a],
    ] as const) {
      const across = { x: to.y - from.y, y: from.x - to.x };
      const outward = Math.sign(across.x * (a.x + b.x - c.x - d.x) + across.y * (a.y + b.y - c.y - d.y));
      const colour = colourOf(sunOn(across) * outward);
      traceLoop(pen, [from, to, apex]);
      fill(pen, colour);
      // Closes the hairline between neighbours.
      stroke(pen, colour, 0.02);
    }
  });
}

export function paintRock(piece: Piece): void {
  const { pen, shape, climate, random } = piece;
  standTall(piece, lit(climate.stone, -0.3), 0.5);
  const size = Math.min(1.15, depthOf(shape) * 0.85);
  inside(pen, shape, () => {
    const foot = rimOf(shape, 0.6);
    paintCrag(piece, shape, foot, -0.16);
    // Smaller crags heaped on the first break up an outline that is too regular for stone.
    const peaks = scatter(shape, size * 0.85, size * 0.55, random)
      .map((centre) => ({ centre, depth: -signedDistance(shape, centre) }))
      .sort((a, b) => a.depth - b.depth);
    for (const { centre, depth } of peaks) {
      const radius = Math.min(size, depth * 1.15) * spread(random, 0.8, 1.1);
      const corners = lump(centre, radius, 7, random);
      traceLoop(pen, corners);
      fillRaised(pen, climate.stone, radius * 0.24, 0.6);
      stroke(pen, fade(INK, 0.45), 0.06);
      paintCrag(piece, { centre, radius }, corners, (depth / depthOf(shape) - 0.7) * 0.2);
    }
    pen.beginPath();
    for (const patch of scatter(shape, 1.1, 0.1, random))
      for (const at of lump(patch, 0.15, 5, random))
        addBlob(pen, lump(at, spread(random, 0.03, 0.11), 6, random));
    fill(pen, fade(climate.crust, 0.55));
  });
}

function paintCrag(piece: Piece, mass: Shape, foot: readonly Point[], light: number): void {
  const { pen, ground, climate, random } = piece;
  const stone = lit(climate.stone, light);
  const top = mix(stone, climate.crust, ground === "snow" ? 0.8 : 0.05);
  const shoulder = drawnIn(mass, foot, () => spread(random, 0.14, 0.4));
  const crown = drawnIn(mass, shoulder, () => spread(random, 0.25, 0.7));
  facet(pen, foot, shoulder, (sun) => lit(stone, sun * 0.32 - 0.14 + spread(random, -0.07, 0.07)));
  facet(pen, shoulder, crown, (sun) => lit(top, sun * 0.2 + spread(random, -0.06, 0.06)));
  traceLoop(pen, crown);
  fill(pen, lit(top, 0.14));
}

const LEDGES = 4;

export function paintChasm(piece: Piece): void {
  const { pen, shape, ground, climate, random } = piece;
  const wall = mix(climate.stone, climate.patch, 0.5);
  const bottom = ground === "ash" ? "#a8350f" : "#05060b";
  traceShape(pen, shape);
  fill(pen, lit(wall, -0.1));
  inside(pen, shape, () => {
    let ledge = drawnIn(shape, rimOf(shape, 0.4), () => spread(random, 0, 0.09));
    for (let depth = 1; depth <= LEDGES; depth++) {
      const below = drawnIn(shape, ledge, () => spread(random, 0.06, 0.25));
      // In a hollow it is the far wall that catches the sun.
      facet(pen, ledge, below, (sun) =>
        mix(lit(wall, -sun * 0.24 - 0.36 + spread(random, -0.06, 0.06)), bottom, (depth - 1) / LEDGES),
      );
      traceLoop(pen, ledge);
      stroke(pen, fade(INK, 0.45), 0.025);
      ledge = below;
    }
    traceLoop(pen, ledge);
    fill(pen, bottom);
    if (ground !== "ash") return;
    traceLoop(
      pen,
      drawnIn(shape, ledge, () => spread(random, 0.35, 0.8)),
    );
    stroke(pen, fade("#d2601c", 0.6), depthOf(shape) * 0.3);
    fill(pen, "#e08a38");
  });
}

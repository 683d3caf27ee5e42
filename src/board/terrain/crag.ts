import { between, type Point } from "../../geometry/point";
import { fade, INK, lit, mix } from "../palette";
import { fill, inside, stroke, traceLine, traceLoop, traceShape, type Pen } from "../pen";
import { addBlob, lump, spread, standTall, sunOn, type Piece } from "./brush";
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
  const { pen, shape, ground, climate, random } = piece;
  standTall(piece, lit(climate.stone, -0.3), 0.5);
  const foot = rimOf(shape, 0.85);
  const shoulder = drawnIn(shape, foot, () => spread(random, 0.14, 0.36));
  const crown = drawnIn(shape, shoulder, () => spread(random, 0.25, 0.62));
  const top = mix(climate.stone, climate.crust, ground === "snow" ? 0.85 : 0.08);
  inside(pen, shape, () => {
    facet(pen, foot, shoulder, (sun) => lit(climate.stone, sun * 0.32 - 0.2 + spread(random, -0.07, 0.07)));
    facet(pen, shoulder, crown, (sun) => lit(top, sun * 0.26 - 0.04 + spread(random, -0.06, 0.06)));
    traceLoop(pen, crown);
    fill(pen, lit(top, 0.14));
    stroke(pen, fade(lit(top, 0.5), 0.5), 0.025);
    foot.forEach((point, index) => {
      if (random() < 0.55) return;
      const [middle, end] = [shoulder[index] ?? point, crown[index] ?? point];
      traceLine(pen, [point, middle, between(middle, end, random())]);
      stroke(pen, fade(INK, 0.4), 0.03);
    });
    pen.beginPath();
    for (const patch of scatter(shape, 1.1, 0.1, random))
      for (const at of lump(patch, 0.17, 5, random))
        addBlob(pen, lump(at, spread(random, 0.04, 0.14), 6, random));
    fill(pen, fade(climate.crust, 0.55));
  });
}

const LEDGES = 4;

export function paintChasm(piece: Piece): void {
  const { pen, shape, ground, climate, random } = piece;
  const wall = mix(climate.stone, climate.patch, 0.5);
  const bottom = ground === "ash" ? "#d9420f" : "#05060b";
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
    stroke(pen, fade("#ff8a24", 0.6), depthOf(shape) * 0.3);
    fill(pen, "#ffc452");
  });
}

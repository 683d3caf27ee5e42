import { pick } from "../../base/core/dice";
import { distance, type Point } from "../../base/geometry/point";
import { fade, INK, lit } from "../palette";
import { addDisc, fill, inside, polar, stroke, traceLine, traceLoop, traceShape, TURN } from "../pen";
import type { Ground } from "../scene";
import { addBlob, fillRaised, lump, shadowOf, spread, sunOn, type Piece } from "./brush";
import { depthOf, scatter } from "./plan";

type Tree = (piece: Piece, at: Point, radius: number, colour: string) => void;

export const TREES: Readonly<Record<Ground, Tree>> = {
  meadow: paintBroadleaf,
  desert: paintPalm,
  snow: paintFir,
  ash: paintBroadleaf,
};

export function paintWood(piece: Piece): void {
  const { pen, shape, ground, climate, random } = piece;
  traceShape(pen, shape);
  fill(pen, fade(climate.undergrowth, 0.82));
  inside(pen, shape, () => {
    for (const at of scatter(shape, 0.3, 0, random)) {
      pen.beginPath();
      addBlob(pen, lump(at, spread(random, 0.06, 0.19), 6, random));
      fill(pen, fade(pick(climate.leaves, random), 0.4));
    }
  });
  // Crowns stay within the outline, which is what the rules measure to.
  const crown = Math.min(0.74, depthOf(shape) * 0.7);
  const tall = scatter(shape, crown * 1.2, crown * 0.85, random);
  const saplings = scatter(shape, crown * 0.72, crown * 0.5, random).filter((at) =>
    tall.every((tree) => distance(at, tree) > crown * 0.8),
  );
  const trees = [
    ...saplings.map((at) => ({ at, radius: crown * spread(random, 0.42, 0.58) })),
    ...tall.map((at) => ({ at, radius: crown * spread(random, 0.78, 1.02) })),
  ].sort((a, b) => a.radius - b.radius);
  for (const { at, radius } of trees) TREES[ground](piece, at, radius, pick(climate.leaves, random));
}

function paintBroadleaf({ pen, random }: Piece, at: Point, radius: number, colour: string): void {
  pen.beginPath();
  addDisc(pen, at, radius * 0.7);
  for (const lobe of lump(at, radius * 0.74, 11, random)) addDisc(pen, lobe, radius * 0.3);
  fillRaised(pen, lit(colour, -0.42), radius * 0.36, 0.6);
  // Ever smaller and brighter sprays, heaped towards the sun.
  for (const tier of [0, 1, 2, 3]) {
    const centre = shadowOf(at, -radius * (0.05 + tier * 0.09));
    for (let spray = 0; spray < 18; spray++) {
      const place = polar(centre, random() * TURN, Math.sqrt(random()) * radius * (0.68 - tier * 0.09));
      pen.beginPath();
      addBlob(pen, lump(place, radius * (0.3 - tier * 0.06), 6, random));
      fill(pen, lit(colour, -0.24 + tier * 0.1 + spread(random, -0.05, 0.05)));
    }
  }
}

function paintFir({ pen, climate, random }: Piece, at: Point, radius: number, colour: string): void {
  [1.05, 0.82, 0.62, 0.44, 0.24].forEach((share, tier) => {
    const start = random() * TURN;
    const boughs = Array.from({ length: 22 }, (_, n) =>
      polar(at, start + (n * TURN) / 22, radius * share * (n % 2 ? 0.62 : spread(random, 0.88, 1))),
    );
    traceLoop(
      pen,
      boughs.map((point) => shadowOf(point, -0.03)),
    );
    fill(pen, fade(climate.crust, 0.9));
    traceLoop(pen, boughs);
    const shade = tier === 4 ? climate.crust : lit(colour, tier * 0.11 - 0.15);
    fillRaised(pen, shade, radius * (tier === 0 ? 0.36 : 0.07));
  });
}

function paintPalm({ pen, random }: Piece, at: Point, radius: number, colour: string): void {
  for (const share of [1.12, 0.75]) {
    const start = random() * TURN;
    for (let frond = 0; frond < 7; frond++) {
      const angle = start + ((frond + random() * 0.4) * TURN) / 7;
      const tip = polar(at, angle, radius * share);
      const [left, right] = [
        polar(at, angle - 0.5, radius * share * 0.6),
        polar(at, angle + 0.4, radius * share * 0.7),
      ];
      pen.beginPath();
      pen.moveTo(at.x, at.y);
      pen.quadraticCurveTo(left.x, left.y, tip.x, tip.y);
      pen.quadraticCurveTo(right.x, right.y, at.x, at.y);
      const sun = sunOn({ x: Math.cos(angle), y: Math.sin(angle) });
      fillRaised(pen, lit(colour, sun * 0.16 + (1 - share) * 0.6), radius * share * 0.2, 0.45);
      traceLine(pen, [at, tip]);
      stroke(pen, fade(INK, 0.25), 0.02);
    }
  }
  pen.beginPath();
  addDisc(pen, at, radius * 0.09);
  fill(pen, "#6b4a26");
}

import { seededRandom } from "../../base/core/dice";
import type { Point } from "../../base/geometry/point";
import { fade, INK, lit } from "../palette";
import { fill, isolated, stroke, TURN, type Pen } from "../pen";
import { fillRaised, spread, sunOn } from "./brush";
import type { Climate } from "./climate";

const COURSES = 4;
const PARAPET = 0.15;

/** From the north, clockwise. */
const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Walls fill their squares, and join up: only a side with no wall beyond it has a parapet. */
export function paintRamparts(pen: Pen, { stone }: Climate, walls: readonly Point[]): void {
  const built = new Set(walls.map(({ x, y }) => `${x},${y}`));
  isolated(pen, () => {
    pen.beginPath();
    for (const { x, y } of walls) pen.rect(x, y, 1, 1);
    for (const height of [0.24, 0.1]) fillRaised(pen, lit(stone, -0.62), height, 0.45);
    pen.clip();
    for (const wall of walls) pave(pen, wall, stone);
  });
  for (const { x, y } of walls) {
    SIDES.forEach((side, quarter) => {
      if (built.has(`${x + side.x},${y + side.y}`)) return;
      isolated(pen, () => {
        pen.translate(x + 0.5, y + 0.5);
        pen.rotate((quarter * TURN) / 4);
        pen.translate(-0.5, -0.5);
        paintParapet(pen, lit(stone, 0.2 + sunOn(side) * 0.2));
      });
    });
  }
}

function pave(pen: Pen, { x, y }: Point, stone: string): void {
  const random = seededRandom(x * 7919 + y * 104729);
  for (let course = 0; course < COURSES; course++) {
    const joints = course % 2 ? [0, 0.3, 0.7, 1] : [0, 0.5, 1];
    joints.slice(1).forEach((end, index) => {
      const start = joints[index] ?? 0;
      pen.fillStyle = lit(stone, spread(random, -0.4, -0.16));
      pen.fillRect(x + start + 0.012, y + course / COURSES + 0.012, end - start - 0.024, 1 / COURSES - 0.024);
    });
  }
}

/** Along the top of a square. */
function paintParapet(pen: Pen, colour: string): void {
  pen.fillStyle = fade(INK, 0.35);
  pen.fillRect(0, 0, 1, PARAPET + 0.04);
  pen.fillStyle = lit(colour, -0.25);
  pen.fillRect(0, 0, 1, PARAPET * 0.75);
  pen.beginPath();
  for (const start of [0, 0.4, 0.8]) pen.rect(start, 0, 0.2, PARAPET + 0.05);
  fill(pen, lit(colour, 0.15));
  stroke(pen, fade(INK, 0.6), 0.02);
  pen.fillStyle = INK;
  pen.fillRect(0, -0.015, 1, 0.035);
}

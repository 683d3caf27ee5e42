import type { Point } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { onBoard } from "../frame";
import { fade, font, INK, TONES, WHITE } from "../palette";
import {
  centredText,
  fill,
  isolated,
  ORIGIN,
  polar,
  shifted,
  stroke,
  traceDisc,
  traceLoop,
  TURN,
  type Pen,
} from "../pen";
import type { Mark, ShrineToken } from "../scene";
import { stamp } from "./sprite";
import { traceSidePlate } from "./token";

export function paintShrines(
  pen: Pen,
  shrines: readonly ShrineToken[],
  camera: Camera,
  size: number,
  colour = TONES.fate,
): void {
  onBoard(pen, camera, size, () => {
    for (const { at, reach, number } of shrines) {
      const pixels = reach * camera.scale;
      isolated(pen, () => {
        const { x, y } = toPixels(camera, at);
        pen.translate(x, y);
        const paint = (onto: Pen): void => paintReach(onto, ORIGIN, pixels, colour);
        stamp(pen, 1, { owner: `shrine ${number}`, look: [pixels, colour], reach: pixels + 2, paint });
      });
    }
  });
  const radius = altarRadius(camera);
  for (const shrine of shrines) {
    const at = toPixels(camera, shrine.at);
    paintAltar(pen, at, radius, shrine.number, colour);
    paintHolders(pen, shrine, at, radius);
  }
}

function altarRadius({ scale }: Camera): number {
  return Math.max(12, scale * 0.6);
}

/** The bare step, scorched. It keeps its number, since a landing zone may be measured from it. */
export function paintRuin(pen: Pen, ruin: Extract<Mark, { kind: "ruin" }>, camera: Camera): void {
  const at = toPixels(camera, ruin.at);
  const radius = altarRadius(camera);
  traceDisc(pen, at, radius * 1.15);
  fill(pen, fade(INK, 0.35));
  traceLoop(pen, regular(at, radius * 0.95, 4, TURN / 8));
  fill(pen, "#3f424b");
  stroke(pen, "#b9bbc0", 1.2, [3, 3]);
  pen.font = font(750, radius * 0.82);
  centredText(pen, String(ruin.number), at, "#d5d6da");
  const type = Math.max(10, radius * 0.55);
  const below = shifted(at, 0, radius * 0.75 + type * 0.6);
  pen.beginPath();
  pen.roundRect(below.x - type * 2, below.y - type * 0.65, type * 4, type * 1.3, type * 0.3);
  fill(pen, fade(INK, 0.85));
  pen.font = font(650, type);
  centredText(pen, "Looted", below, "#d5d6da");
}

function paintReach(pen: Pen, at: Point, reach: number, colour: string): void {
  const aura = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, reach);
  aura.addColorStop(0.1, fade(colour, 0.5));
  aura.addColorStop(0.42, fade(colour, 0.04));
  aura.addColorStop(0.85, fade(colour, 0.03));
  aura.addColorStop(1, fade(colour, 0.16));
  traceDisc(pen, at, reach);
  fill(pen, aura);
  stroke(pen, fade("#2a1850", 0.28), 2.6);
  stroke(pen, fade(colour, 0.85), 1.2, [9, 4]);
}

function regular(centre: Point, radius: number, sides: number, start: number): readonly Point[] {
  return Array.from({ length: sides }, (_, index) => polar(centre, start + (index * TURN) / sides, radius));
}

/** A diamond on a square step: a star, unlike any base or piece of terrain. */
function paintAltar(pen: Pen, at: Point, radius: number, number: number, colour: string): void {
  traceLoop(pen, regular(shifted(at, radius * 0.08, radius * 0.12), radius * 1.08, 4, 0));
  fill(pen, fade(INK, 0.35));
  traceLoop(pen, regular(at, radius * 0.95, 4, TURN / 8));
  fill(pen, "#8d80ab");
  stroke(pen, fade(INK, 0.8), 1);
  const stone = pen.createLinearGradient(at.x, at.y - radius, at.x, at.y + radius);
  stone.addColorStop(0, "#6945b3");
  stone.addColorStop(1, "#24163f");
  traceLoop(pen, regular(at, radius * 0.95, 4, 0));
  stroke(pen, INK, 3.2);
  fill(pen, stone);
  stroke(pen, colour, 1.6);
  pen.font = font(750, radius * 0.82);
  centredText(pen, String(number), at, WHITE);
}

function paintHolders(pen: Pen, { holders }: ShrineToken, at: Point, radius: number): void {
  const pip = radius * 0.52;
  holders.forEach((side, index) => {
    const place = shifted(at, (index - (holders.length - 1) / 2) * (pip + 3), radius * 1.55);
    traceSidePlate(pen, side, place, pip, pip);
    stroke(pen, INK, 2.4);
    fill(pen, TONES[side]);
  });
}

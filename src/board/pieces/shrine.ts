import { SIDES, type PerSide, type Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { onBoard } from "../frame";
import { fade, font, INK, lit, mix, TONES, WHITE } from "../palette";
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
import { stamp, type Sprite } from "./sprite";
import { traceSidePlate } from "./trim";

const DORMANT = "#9a9ca6";

export function paintShrines(
  pen: Pen,
  shrines: readonly ShrineToken[],
  camera: Camera,
  size: number,
  colour = TONES.fate,
): void {
  onBoard(pen, camera, size, () => {
    for (const { at, reach, number, holders, dormant } of shrines) {
      const pixels = reach * camera.scale;
      const idle = dormant ? DORMANT : colour;
      isolated(pen, () => {
        const { x, y } = toPixels(camera, at);
        pen.translate(x, y);
        stamp(pen, 1, {
          owner: `shrine ${number}`,
          look: [pixels, idle, holders.map((side) => side + TONES[side]).join()],
          reach: pixels + 4,
          paint: (onto) => paintHold(onto, holders, pixels, pixels, idle),
        });
      });
    }
  });
  const radius = altarRadius(camera);
  for (const { at, number, holders, payAt, dormant } of shrines) {
    const tone = dormant ? DORMANT : colour;
    const altar: Sprite = {
      owner: `altar ${number}`,
      look: [radius, tone],
      reach: radius * 1.2 + 3,
      paint: (onto) => paintAltar(onto, ORIGIN, radius, number, tone),
    };
    stamp(pen, 1, altar, toPixels(camera, at));
    const pays = { A: Number(holders.includes("A")), B: Number(holders.includes("B")) };
    paintPay(pen, pays, toPixels(camera, payAt), radius * 0.8);
  }
}

export function paintObjective(pen: Pen, mark: Extract<Mark, { kind: "objective" }>, camera: Camera): void {
  const { scale } = camera;
  isolated(pen, () => {
    const { x, y } = toPixels(camera, mark.at);
    pen.translate(x, y);
    paintHold(pen, mark.holders, scale * 1.46, scale * 0.25, TONES.fate);
    paintPay(pen, mark.pays, ORIGIN, Math.max(9, scale * 0.24));
  });
}

/** A ring round the origin in its holder's colour, or half in each. B's line is double, for greyscale. */
function paintHold(pen: Pen, holders: readonly Side[], reach: number, corner: number, idle: string): void {
  const trace = (): void => {
    pen.beginPath();
    pen.roundRect(-reach, -reach, 2 * reach, 2 * reach, corner);
  };
  if (holders.length === 0) {
    trace();
    fill(pen, fade(idle, idle === DORMANT ? 0 : 0.06));
    stroke(pen, fade(idle, idle === DORMANT ? 0.35 : 0.7), 1.2, [7, 5]);
  }
  const width = Math.min(3, reach / 20);
  holders.forEach((side, index) =>
    isolated(pen, () => {
      if (holders.length > 1) {
        pen.beginPath();
        pen.rect(0, -2 * reach, (index ? 2 : -2) * reach, 4 * reach);
        pen.clip();
      }
      const glow = pen.createRadialGradient(0, 0, reach * 0.5, 0, 0, corner < reach ? reach * 1.6 : reach);
      glow.addColorStop(0, fade(TONES[side], 0.05));
      glow.addColorStop(1, fade(TONES[side], 0.19));
      trace();
      fill(pen, glow);
      stroke(pen, fade(INK, 0.45), width + 2.5);
      stroke(pen, lit(TONES[side], -0.1), side === "A" ? width * 0.85 : width * 1.2);
      if (side === "B") stroke(pen, fade(INK, 0.75), width * 0.3);
    }),
  );
}

function paintPay(pen: Pen, pays: PerSide<number>, at: Point, type: number): void {
  SIDES.filter((side) => pays[side] > 0).forEach((side, index, { length }) => {
    const place = shifted(at, (index - (length - 1) / 2) * type * 2.05, 0);
    traceSidePlate(pen, side, place, type * 1.8, type * 1.15);
    stroke(pen, fade(INK, 0.7), 2);
    fill(pen, TONES[side]);
    pen.font = font(800, type);
    centredText(pen, `+${pays[side]}`, place, INK);
  });
}

function altarRadius({ scale }: Camera): number {
  return Math.max(9, scale * 0.52);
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

function regular(centre: Point, radius: number, sides: number, start: number): readonly Point[] {
  return Array.from({ length: sides }, (_, index) => polar(centre, start + (index * TURN) / sides, radius));
}

/** A diamond on a square step: a star, unlike any base or piece of terrain. */
function paintAltar(pen: Pen, at: Point, radius: number, number: number, colour: string): void {
  traceLoop(pen, regular(shifted(at, radius * 0.08, radius * 0.12), radius * 1.08, 4, 0));
  fill(pen, fade(INK, 0.35));
  traceLoop(pen, regular(at, radius * 0.95, 4, TURN / 8));
  fill(pen, mix("#3f424b", colour, 0.3));
  stroke(pen, fade(INK, 0.8), 1);
  const stone = pen.createLinearGradient(at.x, at.y - radius, at.x, at.y + radius);
  stone.addColorStop(0, colour === DORMANT ? "#4a4d57" : "#6945b3");
  stone.addColorStop(1, "#201a30");
  traceLoop(pen, regular(at, radius * 0.95, 4, 0));
  stroke(pen, INK, 3.2);
  fill(pen, stone);
  stroke(pen, colour, 1.6);
  pen.font = font(750, radius * 0.9);
  centredText(pen, String(number), at, colour === DORMANT ? colour : WHITE);
}

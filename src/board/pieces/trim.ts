import type { Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { font, INK, TONES, WHITE } from "../palette";
import {
  addLine,
  centredText,
  fill,
  ORIGIN,
  paintSign,
  polar,
  shifted,
  stroke,
  traceDisc,
  TURN,
  type Pen,
} from "../pen";
import type { Token } from "../scene";
import type { Plate } from "./plates";
import type { Sprite } from "./sprite";

export const BLOOD = "#f0282d";

const SHIELD = "M0-1Q.4-.72.85-.72C.9.1.6.7 0 1.05C-.6.7-.9.1-.85-.72Q-.4-.72 0-1Z";
const CROWN = "M-.9.8L-1.1-1L-.5-.55L0-1.2L.5-.55L1.1-1L.9.8Z";

/** Wounded down to a third, or to 2. */
export function isNearlyDead({ value, full }: Pick<Token, "value" | "full">): boolean {
  return value < full && value <= Math.max(2, full / 3);
}

/** Round for side A and square for side B, wherever a side is shown. */
export function traceSidePlate(pen: Pen, side: Side, at: Point, width: number, height: number): void {
  pen.beginPath();
  pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, side === "A" ? height / 2 : 0.5);
}

/** What hangs on a base: its plate, and any shield, crown or serial number. */
export function trimSprite(plate: Plate, scale: number): Sprite {
  const { token, angle, type, width } = plate;
  const { id, side, value, full, shoots, tag, defending, rank } = token;
  const radius = token.radius * scale;
  const at = shifted(plate.at, -token.at.x * scale, -token.at.y * scale);
  const [x, y] = [Math.round(at.x), Math.round(at.y)];
  // A sign as large as a projector's plate would hide the icon.
  const small = Math.min(type, Math.max(8, radius * 0.85));
  const round = (turns: number): Point => polar(ORIGIN, angle + turns * TURN, radius);
  return {
    owner: `trim ${id}`,
    look: [radius, type, x, y, angle, side, TONES[side], value, full, shoots, tag, defending, rank],
    reach: radius + width + 3,
    paint(onto) {
      if (defending) paintSign(onto, SHIELD, round(-0.3), small * 0.5, "#b4dcc0", INK);
      if (rank !== undefined) {
        paintSign(onto, CROWN, round(0.3), small * 0.66, TONES.warn, INK);
        onto.font = font(800, small * 0.92);
        centredText(onto, String(rank), round(0.3), INK);
      }
      if (tag !== null) {
        traceDisc(onto, round(0.5), small * 0.55);
        stroke(onto, INK, 1.6);
        fill(onto, TONES.plain);
        onto.font = font(750, small * 0.82);
        centredText(onto, tag, round(0.5), INK);
      }
      paintPlate(onto, { ...plate, at: { x, y } });
    },
  };
}

function paintPlate(pen: Pen, { token, at, width, height, type }: Plate): void {
  const dying = isNearlyDead(token);
  traceSidePlate(pen, token.side, at, width, height);
  fill(pen, dying ? "#d81a20" : INK);
  stroke(pen, dying ? WHITE : TONES[token.side], type / 10);
  pen.font = font(750, type);
  centredText(pen, String(token.value), shifted(at, token.shoots ? type * 0.38 : 0, 0), WHITE);
  if (!token.shoots) return;
  const sights = shifted(at, type * 0.56 - width / 2, 0);
  traceDisc(pen, sights, type * 0.22);
  for (const quarter of [0, 1, 2, 3])
    addLine(
      pen,
      [0.12, 0.38].map((out) => polar(sights, (quarter * TURN) / 4, out * type)),
    );
  stroke(pen, dying ? WHITE : TONES[token.side], type / 11);
}

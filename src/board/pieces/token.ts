import type { Side } from "../../base/core/side";
import { clamp, type Point } from "../../base/geometry/point";
import { fade, font, INK, lit, mix, TONES, WHITE } from "../palette";
import {
  addLine,
  centredText,
  density,
  fill,
  isolated,
  ORIGIN,
  polar,
  stroke,
  traceDisc,
  TURN,
  type Pen,
} from "../pen";
import type { Token } from "../scene";
import { resized } from "../resize";
import { photoAt } from "./photos";
import { stamp } from "./sprite";

interface Livery {
  readonly light: string;
  readonly dark: string;
  readonly rim: string;
  readonly icon: string;
}

function liveryOf({ side, status }: Token): Livery {
  const rim = TONES[side];
  // Any two colours may be equally bright, so A is dark on light and B is light on dark.
  if (status !== "spent" && side === "A")
    return { light: lit(rim, 0.5), dark: rim, rim, icon: mix(rim, "#140a04", 0.92) };
  if (status !== "spent") return { light: lit(rim, -0.25), dark: lit(rim, -0.62), rim, icon: WHITE };
  const muted = mix(TONES[side], "#8b8e96", 0.3);
  return { light: "#3f424b", dark: "#22242b", rim: muted, icon: mix(muted, "#b9bbc0", 0.4) };
}

const HALO = 14;
const NOTCHES = 8;
const ICON_BOX = 512;
const SHIELD = "M0-1Q.4-.72.85-.72C.9.1.6.7 0 1.05C-.6.7-.9.1-.85-.72Q-.4-.72 0-1Z";

const CROWN = "M-.9.8L-1.1-1L-.5-.55L0-1.2L.5-.55L1.1-1L.9.8Z";

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Paints in pixels round the origin, from a sprite, since every token is painted in every frame. */
export function paintToken(pen: Pen, token: Token, scale: number, growth = 1): void {
  const { id, side, icon, value, wounded, tag, status, defending, rank, marked } = token;
  const radius = token.radius * scale;
  const type = Math.max(clamp(scale * 0.39, 9, 15), token.leastType ?? 0);
  stamp(pen, growth, {
    owner: id,
    look: [
      radius,
      type,
      side,
      TONES[side],
      photoAt(token.photo),
      icon,
      value,
      wounded,
      tag,
      status,
      defending,
      rank,
      marked,
    ],
    // Room for the shadow, and for the halo or a badge of three figures.
    reach: radius * 1.2 + Math.max(HALO, type * 1.5),
    paint: (onto) => paintParts(onto, token, radius, type),
  });
}

function paintParts(pen: Pen, token: Token, radius: number, type: number): void {
  if (token.status === "active") paintHalo(pen, token.side, radius);
  paintBase(pen, token, radius);
  if (token.marked) paintCrossHairs(pen, radius);
  if (token.defending) paintShield(pen, polar(ORIGIN, -TURN / 8, radius + type * 0.1), type * 0.62);
  // A tag as large as a projector's badge would hide the icon.
  const tagType = Math.min(type, Math.max(9, radius * 0.9));
  if (token.tag !== null)
    paintTag(pen, token.tag, polar(ORIGIN, (-TURN * 3) / 8, radius - tagType * 0.05), tagType);
  if (token.rank !== undefined)
    paintCrown(pen, token.rank, polar(ORIGIN, (TURN * 3.1) / 8, radius + tagType * 0.25), tagType);
  paintBadge(pen, token, polar(ORIGIN, TURN / 7, radius + type * 0.2), type);
}

function paintHalo(pen: Pen, side: Side, radius: number): void {
  const glow = pen.createRadialGradient(0, 0, radius, 0, 0, radius + HALO);
  glow.addColorStop(0, fade(TONES[side], 0.9));
  glow.addColorStop(1, fade(TONES[side], 0));
  traceDisc(pen, ORIGIN, radius + HALO);
  fill(pen, glow);
  traceDisc(pen, ORIGIN, radius + 3);
  stroke(pen, fade(INK, 0.6), 4);
  stroke(pen, WHITE, 2.2);
}

function paintBase(pen: Pen, token: Token, radius: number): void {
  const livery = liveryOf(token);
  const spent = token.status === "spent";
  const rim = Math.max(2, radius * 0.15);
  for (const drop of spent ? [0.07] : [0.09, 0.18]) {
    traceDisc(pen, { x: radius * drop * 0.7, y: radius * drop }, radius * 1.02);
    fill(pen, fade(INK, 0.28));
  }
  traceDisc(pen, ORIGIN, radius);
  fill(pen, INK);
  traceDisc(pen, ORIGIN, radius - 0.9);
  fill(pen, slope(pen, radius, lit(livery.rim, 0.2), lit(livery.rim, -0.25)));
  if (token.side === "B") {
    const middle = radius - 0.9 - rim / 2;
    const step = (TURN * middle) / NOTCHES;
    traceDisc(pen, ORIGIN, middle);
    stroke(pen, spent ? INK : WHITE, rim, [step * 0.36, step * 0.64]);
  }
  traceDisc(pen, ORIGIN, radius - 0.9 - rim);
  fill(pen, slope(pen, radius, livery.light, livery.dark));
  stroke(pen, fade(INK, 0.35), 0.7);
  const photo = photoAt(token.photo);
  isolated(pen, () => {
    if (photo) {
      const inner = radius - 0.9 - rim;
      pen.clip();
      pen.globalAlpha *= spent ? 0.35 : 1;
      const { naturalWidth: width, naturalHeight: height } = photo;
      const scale = Math.min(1, (2 * inner * density(pen)) / Math.min(width, height));
      pen.drawImage(
        resized(photo, { x: 0, y: 0, width, height }, scale),
        -inner,
        -inner,
        2 * inner,
        2 * inner,
      );
      return;
    }
    const side = (radius - rim) * 1.5;
    pen.translate(-side / 2, -side / 2);
    pen.scale(side / ICON_BOX, side / ICON_BOX);
    pen.fillStyle = livery.icon;
    pen.fill(pathOf(token.icon));
  });
}

function slope(pen: Pen, radius: number, light: string, dark: string): CanvasGradient {
  const gradient = pen.createLinearGradient(-radius * 0.5, -radius * 0.8, radius * 0.5, radius * 0.8);
  gradient.addColorStop(0, light);
  gradient.addColorStop(1, dark);
  return gradient;
}

/** Round for side A and square for side B, wherever a side is shown. */
export function traceSidePlate(pen: Pen, side: Side, at: Point, width: number, height: number): void {
  pen.beginPath();
  pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, side === "A" ? height / 2 : 0.5);
}

function paintBadge(pen: Pen, token: Token, at: Point, type: number): void {
  const text = String(token.value);
  pen.font = font(750, type);
  const height = type * 1.28;
  traceSidePlate(pen, token.side, at, Math.max(height, pen.measureText(text).width + type * 0.5), height);
  stroke(pen, fade(INK, 0.7), 2.6);
  fill(pen, token.wounded ? "#8c1c1c" : INK);
  stroke(pen, liveryOf(token).rim, 1.2);
  centredText(pen, text, at, token.wounded ? "#ffe3dd" : WHITE);
}

function paintTag(pen: Pen, tag: string, at: Point, type: number): void {
  pen.font = font(750, type * 0.82);
  const height = type * 0.98;
  const width = Math.max(height * 0.85, pen.measureText(tag).width + 3);
  pen.beginPath();
  pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, type * 0.28);
  stroke(pen, INK, 1.6);
  fill(pen, "#e9e6df");
  centredText(pen, tag, at, INK);
}

function paintCrown(pen: Pen, rank: number, at: Point, type: number): void {
  isolated(pen, () => {
    pen.translate(at.x, at.y);
    pen.scale(type * 0.66, type * 0.66);
    pen.setLineDash([]);
    pen.lineJoin = "round";
    pen.lineWidth = 0.32;
    pen.strokeStyle = INK;
    pen.stroke(pathOf(CROWN));
    pen.fillStyle = TONES.warn;
    pen.fill(pathOf(CROWN));
  });
  pen.font = font(800, type * 0.92);
  centredText(pen, String(rank), { x: at.x, y: at.y + type * 0.08 }, INK);
}

function paintCrossHairs(pen: Pen, radius: number): void {
  traceDisc(pen, ORIGIN, radius + 2);
  for (const quarter of [0, 1, 2, 3])
    addLine(
      pen,
      [radius * 0.7, radius + 9].map((out) => polar(ORIGIN, (quarter * TURN) / 4, out)),
    );
  stroke(pen, WHITE, 4.2);
  stroke(pen, "#d81e14", 2.4);
}

function paintShield(pen: Pen, at: Point, size: number): void {
  isolated(pen, () => {
    pen.translate(at.x, at.y);
    pen.scale(size, size);
    const steel = pen.createLinearGradient(-0.01, 0, 0.01, 0);
    steel.addColorStop(0, WHITE);
    steel.addColorStop(1, TONES.good);
    pen.setLineDash([]);
    pen.lineJoin = "round";
    pen.lineWidth = 0.45;
    pen.strokeStyle = INK;
    pen.stroke(pathOf(SHIELD));
    pen.fillStyle = steel;
    pen.fill(pathOf(SHIELD));
  });
}

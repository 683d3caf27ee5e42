import type { Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, INK, lit, mix, TONES, WHITE } from "../palette";
import {
  addLine,
  density,
  fill,
  isolated,
  ORIGIN,
  paintSign,
  polar,
  stroke,
  traceDisc,
  TURN,
  type Pen,
} from "../pen";
import { resized } from "../resize";
import type { Token } from "../scene";
import { photoAt } from "./photos";
import { platesOf } from "./plates";
import { stamp, type Sprite } from "./sprite";
import { BLOOD, isNearlyDead, trimSprite } from "./trim";

interface Livery {
  readonly light: string;
  readonly dark: string;
  readonly rim: string;
  readonly icon: string;
}

/** Any two colours may be equally bright, so A is dark on light and B is light on dark, even when spent. */
function liveryOf({ side, status }: Token): Livery {
  const tone = TONES[side];
  if (status !== "spent")
    return side === "A"
      ? { light: lit(tone, 0.45), dark: tone, rim: WHITE, icon: lit(tone, -0.95) }
      : { light: lit(tone, -0.18), dark: lit(tone, -0.5), rim: WHITE, icon: WHITE };
  const dull = mix(tone, "#8b8e96", 0.45);
  return side === "A"
    ? { light: lit(dull, -0.12), dark: lit(dull, -0.3), rim: tone, icon: lit(tone, -0.85) }
    : { light: lit(dull, -0.62), dark: lit(dull, -0.75), rim: tone, icon: lit(dull, 0.35) };
}

const HALO = 14;
const ICON_BOX = 512;

interface Placed {
  readonly token: Token;
  readonly at: Point;
  readonly growth?: number;
  readonly opacity?: number;
}

/** Every base and then every plate, so that no base lies on a number. */
export function paintTokens(pen: Pen, poses: readonly Placed[], camera: Camera, size: number): void {
  const { scale } = camera;
  const plates = platesOf(
    poses.map(({ token }) => token),
    scale,
    size,
  );
  isolated(pen, () => {
    for (const { token, at, growth = 1, opacity = 1 } of poses) {
      pen.globalAlpha = opacity;
      stamp(pen, growth, baseSprite(token, scale, token.id), toPixels(camera, at));
    }
    for (const { token, at, growth = 1, opacity = 1 } of poses) {
      const plate = plates.find((one) => one.token === token);
      pen.globalAlpha = opacity;
      if (plate) stamp(pen, growth, trimSprite(plate, scale), toPixels(camera, at));
    }
  });
}

/** The base alone, in pixels round the origin. From a sprite, since every token is painted in every frame. */
export function paintToken(pen: Pen, token: Token, scale: number, owner = token.id): void {
  stamp(pen, 1, baseSprite(token, scale, owner));
}

function baseSprite(token: Token, scale: number, owner: string): Sprite {
  const { side, icon, value, full, status, marked } = token;
  const radius = token.radius * scale;
  return {
    owner,
    look: [radius, side, TONES[side], photoAt(token.photo), icon, value, full, status, marked],
    reach: radius * 1.2 + HALO,
    paint(onto) {
      if (status === "active") paintHalo(onto, side, radius);
      else if (isNearlyDead(token)) paintGlow(onto, BLOOD, radius, Math.min(9, radius * 0.5));
      paintBase(onto, token, radius);
      if (marked) paintCrossHairs(onto, radius);
    },
  };
}

function paintGlow(pen: Pen, colour: string, radius: number, depth: number): void {
  const glow = pen.createRadialGradient(0, 0, radius, 0, 0, radius + depth);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, fade(colour, 0));
  traceDisc(pen, ORIGIN, radius + depth);
  fill(pen, glow);
}

function paintHalo(pen: Pen, side: Side, radius: number): void {
  paintGlow(pen, TONES[side], radius, Math.min(HALO, radius * 1.2));
  traceDisc(pen, ORIGIN, radius + 3);
  stroke(pen, WHITE, 2);
}

function paintBase(pen: Pen, token: Token, radius: number): void {
  const livery = liveryOf(token);
  const rim = Math.max(1.3, radius * 0.16);
  const inner = radius - 0.5 - rim;
  for (const drop of [0.09, 0.18]) {
    traceDisc(pen, { x: radius * drop * 0.7, y: radius * drop }, radius * 1.04);
    fill(pen, fade(INK, 0.3));
  }
  traceDisc(pen, ORIGIN, radius + 0.5);
  fill(pen, INK);
  // The rim drains like a clock, and what is lost shows red.
  const left = (token.value / token.full) * TURN;
  for (const [colour, from, to] of [
    [livery.rim, 0, left],
    [isNearlyDead(token) ? BLOOD : "#c22328", left, TURN],
  ] as const) {
    pen.beginPath();
    pen.arc(0, 0, inner + rim / 2, from - TURN / 4, to - TURN / 4);
    pen.lineCap = "butt";
    stroke(pen, colour, rim);
  }
  const face = pen.createLinearGradient(-radius * 0.5, -radius * 0.8, radius * 0.5, radius * 0.8);
  face.addColorStop(0, livery.light);
  face.addColorStop(1, livery.dark);
  traceDisc(pen, ORIGIN, inner);
  fill(pen, face);
  stroke(pen, fade(INK, 0.75), radius * 0.05);
  const photo = photoAt(token.photo);
  if (!photo) {
    paintIcon(pen, token.icon, inner, livery.icon);
    return;
  }
  isolated(pen, () => {
    // A ring of the face stays, to tell the side.
    const half = inner * 0.76;
    traceDisc(pen, ORIGIN, half);
    pen.clip();
    pen.globalAlpha *= token.status === "spent" ? 0.45 : 1;
    const { naturalWidth: width, naturalHeight: height } = photo;
    const scale = Math.min(1, (2 * half * density(pen)) / Math.min(width, height));
    pen.drawImage(resized(photo, { x: 0, y: 0, width, height }, scale), -half, -half, 2 * half, 2 * half);
  });
}

/** Fills a disc of this radius round the origin. */
export function paintIcon(pen: Pen, icon: string, radius: number, colour: string): void {
  const half = radius * 0.8;
  paintSign(pen, icon, { x: -half, y: -half }, (2 * half) / ICON_BOX, colour);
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

import { clamp } from "../../base/geometry/point";
import { toPixels, type Camera } from "../camera";
import { fade, font, INK, TONES, WHITE } from "../palette";
import type { Pen } from "../pen";
import { easeOut, type EffectOf } from "./progress";
import { boardInView, keptInView } from "./view";

const MARGIN = 8;

function nameFont(pixels: number): string {
  return `700 ${pixels}px "Cinzel Variable", Georgia, serif`;
}

/** Sets the font, smaller if the text would be wider than `room`, and gives half the text's width. */
function fit(pen: Pen, text: string, fontOf: (pixels: number) => string, type: number, room: number): number {
  pen.font = fontOf(type);
  const { width } = pen.measureText(text);
  if (width > room) pen.font = fontOf((type * room) / width);
  return Math.min(width, room) / 2;
}

function write(pen: Pen, text: string, y: number, colour: string, outline: number): void {
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = INK;
  pen.lineWidth = outline;
  pen.strokeText(text, 0, y);
  pen.fillStyle = colour;
  pen.fillText(text, 0, y);
}

/** Grows quickly to its full size, and so never leaves the room measured for it. */
function pop(pen: Pen, share: number): void {
  const growth = 0.6 + 0.4 * easeOut(Math.min(1, share * 8));
  pen.scale(growth, growth);
  pen.globalAlpha = Math.min(1, 0.4 + share * 16, (1 - share) * 5);
}

export function paintText(
  pen: Pen,
  { at, clearance, text, tone }: EffectOf<"text">,
  share: number,
  camera: Camera,
): void {
  const type = clamp(camera.scale * 0.85, 18, 32);
  const { x, y } = toPixels(camera, at);
  const half = fit(pen, text, (pixels) => font(800, pixels), type, camera.viewport.width - 2 * MARGIN);
  const rise = type * 0.9;
  // By an edge of the canvas it starts further in, so that it can always be read.
  const start = keptInView(
    camera,
    { x, y: y - clearance * camera.scale - type * 0.6 },
    half + MARGIN,
    rise + type * 0.7,
  );
  pen.translate(start.x, start.y - rise * easeOut(share));
  pop(pen, share);
  write(pen, text, 0, TONES[tone], type * 0.26);
}

/** Above the slain, or below where there is no room. */
export function paintEpitaph(
  pen: Pen,
  { at, radius, text, detail, tone }: EffectOf<"kill">,
  share: number,
  camera: Camera,
): void {
  const type = clamp(camera.scale * 1.05, 21, 38);
  const { x, y } = toPixels(camera, at);
  const half = fit(pen, text, nameFont, type, camera.viewport.width - 2 * MARGIN);
  const gap = radius * camera.scale + type * 1.7;
  const place = keptInView(
    camera,
    { x, y: y - gap < 2 * type ? y + gap : y - gap },
    half + MARGIN,
    1.6 * type,
  );
  pen.translate(place.x, place.y);
  pop(pen, share);
  write(pen, text, 0, WHITE, type * 0.24);
  pen.font = font(800, type * 0.72);
  write(pen, detail, (place.y > y ? 1 : -1) * type, TONES[tone], type * 0.2);
}

export function paintBanner(
  pen: Pen,
  { text, detail, tone }: EffectOf<"banner">,
  share: number,
  camera: Camera,
  size: number,
): void {
  const { left, top, width, height } = boardInView(camera, size);
  const type = clamp(width * 0.085, 28, 72);
  const opened = easeOut(Math.min(1, share * 6));
  const tall = type * 2.3 * (0.3 + 0.7 * opened);
  pen.translate(left + width / 2, top + height * 0.42);
  pen.globalAlpha = Math.min(1, share * 10, (1 - share) * 5);

  function stripe(colour: string, opacity: number, y: number, thickness: number, half: number): void {
    const cloth = pen.createLinearGradient(-half, 0, half, 0);
    for (const stop of [0, 0.25, 0.75, 1])
      cloth.addColorStop(stop, fade(colour, stop % 1 === 0 ? 0.15 : opacity));
    pen.fillStyle = cloth;
    pen.fillRect(-half, y - thickness / 2, 2 * half, thickness);
  }
  stripe(INK, 0.9, 0, tall, width / 2);
  for (const edge of [-1, 1]) stripe(TONES[tone], 1, (edge * tall) / 2, 2, (opened * width) / 2);

  pen.globalAlpha *= opened;
  pen.translate((opened - 1) * type, 0);
  fit(pen, text, nameFont, type, width * 0.8);
  write(pen, text, -0.22 * type, WHITE, 3);
  fit(pen, detail, (pixels) => font(600, pixels), Math.max(14, type * 0.34), width * 0.8);
  write(pen, detail, 0.64 * type, TONES[tone], 3);
}

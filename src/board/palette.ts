import { COLOURS, type Colour } from "../base/core/colours";
import type { PerSide } from "../base/core/side";
import type { Tone } from "./scene";

export const INK = "#101218";
export const WHITE = "#ffffff";

const tones: Record<Tone, string> = {
  A: COLOURS.orange,
  B: COLOURS.blue,
  fate: "#cdb0ff",
  good: "#8fe0a0",
  warn: "#ffd866",
  bad: "#ff6f61",
  plain: "#f4f1ea",
};

export const TONES: Readonly<typeof tones> = tones;

/** Only one board is on show at a time, so every painter can share the sides' colours. */
export function dressSides({ A, B }: PerSide<Colour>): void {
  Object.assign(tones, { A: COLOURS[A], B: COLOURS[B] });
}

export function font(weight: number, pixels: number): string {
  return `${weight} ${pixels}px "Inter Variable", Inter, system-ui, sans-serif`;
}

// Every colour given to these functions is written #rrggbb.

export function channels(colour: string): readonly [number, number, number] {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function fade(colour: string, opacity: number): string {
  return `rgba(${channels(colour).join(",")},${opacity})`;
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => value + ((target[index] ?? 0) - value) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** Towards warm sunlight, up to 1, or cool shade, down to -1. */
export function lit(colour: string, light: number): string {
  return mix(colour, light > 0 ? "#fff6dc" : "#0c0e1a", Math.min(1, Math.abs(light)));
}

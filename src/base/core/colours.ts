import type { PerSide } from "./side";

/** A warband's colour. Each reads on the dark page, and none can be taken for Fate's. */
export const COLOURS = {
  orange: "#f0a13a",
  blue: "#5ab4f0",
  red: "#f57b72",
  green: "#6fce7f",
  yellow: "#ecd84f",
  teal: "#45d0c4",
  pink: "#f58fd0",
  silver: "#c3cad6",
} as const;

export type Colour = keyof typeof COLOURS;

export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[];

const WARM: readonly Colour[] = ["orange", "red", "yellow", "pink"];

/** Each side's own colour, unless the two would be hard to tell apart: then side B gives way. */
export function sideColours(wanted: PerSide<Colour | undefined>): PerSide<Colour> {
  const contrast = (colour: Colour): Colour => (WARM.includes(colour) ? "blue" : "orange");
  const A = wanted.A ?? (wanted.B ? contrast(wanted.B) : "orange");
  return { A, B: wanted.B && !areAlike(A, wanted.B) ? wanted.B : contrast(A) };
}

const NEIGHBOURS: readonly (readonly Colour[])[] = [
  ["orange", "yellow"],
  ["orange", "red"],
  ["red", "pink"],
  ["red", "green"],
  ["blue", "teal"],
  ["teal", "green"],
];

function areAlike(one: Colour, other: Colour): boolean {
  return one === other || NEIGHBOURS.some((pair) => pair.includes(one) && pair.includes(other));
}

// How a battlefield looks. No rule depends on it.

export const GROUNDS = ["meadow", "desert", "snow", "ash"] as const;
export type Ground = (typeof GROUNDS)[number];

export type Look =
  "building" | "rock" | "high-wall" | "wood" | "ruin" | "low-wall" | "marsh" | "rubble" | "pond" | "chasm";

/** How well the computer plays. */
export const LEVELS = ["novice", "veteran", "master"] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  novice: "Novice",
  veteran: "Veteran",
  master: "Master",
};

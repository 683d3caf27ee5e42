import type { Effect, Motion } from "../../../board/scene";
import type { Sound } from "./synth";

/** One thing to show or play. Times are in milliseconds at normal speed, and `delay` is from the command. */
export type Cue = { readonly delay: number } & (
  | { readonly motion: Motion; readonly duration: number }
  | { readonly sound: Sound }
  /** The `name` of each DieFace that is to tumble. */
  | { readonly dice: readonly string[] }
  /** When a blow lands, and when a command's last beat ends. The table shows its outcome by these. */
  | { readonly mark: "lands" | "ends" }
);

/** How long dice take to land. */
export const TUMBLE = 400;

export function effectsOf(cues: readonly Cue[], now: number, stretch: number): Effect[] {
  return cues.flatMap((cue) =>
    "motion" in cue
      ? [{ ...cue.motion, start: now + cue.delay * stretch, duration: cue.duration * stretch }]
      : [],
  );
}

import type { Effect, Motion } from "../../../board/scene";
import type { Sound } from "./synth";

/** One thing to show or play. Times are in milliseconds at normal speed, and `delay` is from the command. */
export type Cue = { readonly delay: number } & (
  | { readonly motion: Motion; readonly duration: number }
  | { readonly sound: Sound }
  /** The `name` of each DieFace that is to tumble. */
  | { readonly dice: readonly string[] }
);

export function effectsOf(cues: readonly Cue[], now: number, stretch: number): Effect[] {
  return cues.flatMap((cue) =>
    "motion" in cue
      ? [{ ...cue.motion, start: now + cue.delay * stretch, duration: cue.duration * stretch }]
      : [],
  );
}

import { expect, test } from "vitest";
import { synthesise } from "../../../src/shared/table/motion/synth";

test.each(["dice", "step", "hit", "miss", "kill", "fate", "victory"] as const)(
  "%s can be heard, is quiet, and starts and ends without a click",
  (sound) => {
    const levels = synthesise(sound).map(Math.abs);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    expect(peak).toBeGreaterThan(0.03);
    expect(peak).toBeLessThan(0.3);
    expect(Math.max(levels[0]!, levels.at(-1)!)).toBeLessThan(0.001);
  },
);

import { expect, test } from "vitest";
import { synthesise } from "../../../src/shared/table/motion/synth";

const FIGHTING = ["shot", "strike", "charge", "miss", "hit", "kill"] as const;

test.each([...FIGHTING, "dice", "step", "fate", "score", "round", "last-round", "victory"] as const)(
  "%s can be heard, is quiet, and starts and ends without a click",
  (sound) => {
    const levels = synthesise(sound).map(Math.abs);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    expect(peak).toBeGreaterThan(0.03);
    expect(peak).toBeLessThan(0.3);
    expect(Math.max(levels[0]!, levels.at(-1)!)).toBeLessThan(0.001);
  },
);

test("no two sounds of a fight are alike in both length and pitch", () => {
  const heard = FIGHTING.map((sound) => {
    const samples = synthesise(sound);
    const crossings = samples.filter((sample, index) => sample * (samples[index - 1] ?? 0) < 0).length;
    return { sound, length: samples.length, pitch: crossings / samples.length };
  });
  const apart = (a: number, b: number) => Math.max(a / b, b / a);
  for (const [index, one] of heard.entries())
    for (const other of heard.slice(index + 1))
      expect(
        Math.max(apart(one.length, other.length), apart(one.pitch, other.pitch)),
        `${one.sound}, ${other.sound}`,
      ).toBeGreaterThan(1.25);
});

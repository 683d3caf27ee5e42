import { expect, test } from "vitest";
import type { Token } from "../../../src/board/scene";
import { tumbled } from "../../../src/shared/table/motion/beats";
import { blow } from "../../../src/shared/table/motion/blow";

const attacker = { id: "a1", side: "A", at: { x: 0, y: 0 }, radius: 0.5 } as Token;
const target = { id: "b1", side: "B", at: { x: 24, y: 24 }, radius: 0.5 } as Token;
const OUTCOMES = [
  { damage: 0, slain: null },
  { damage: 2, slain: null },
  { damage: 2, slain: "Wolf", vp: 2 },
];
const beats = (["shot", "strike", "charge"] as const).flatMap((manner) =>
  OUTCOMES.map((outcome) => blow({ attacker, target, manner, ...outcome })),
);

test("each manner and each outcome has its own pictures and its own sounds", () => {
  const looks = beats.map(({ cues }) => cues.flatMap((cue) => ("motion" in cue ? cue.motion.kind : [])));
  const sounds = beats.map(({ cues }) => cues.flatMap((cue) => ("sound" in cue ? cue.sound : [])));
  expect(new Set(looks.map(String)).size).toBe(9);
  expect(new Set(sounds.map(String)).size).toBe(9);
});

test("an attack right across the board, with its dice, holds play for 1.2 s at most", () => {
  for (const { wait } of beats) expect(tumbled(["die"]).wait + wait).toBeLessThanOrEqual(1200);
});

test("a kill's VP leave after the blow, and none fly if it is worth none", () => {
  const starts = (vp: number, kind: string) =>
    blow({ attacker, target, manner: "shot", damage: 1, slain: "Wolf", vp }).cues.flatMap((cue) =>
      "motion" in cue && cue.motion.kind === kind ? cue.delay : [],
    );
  expect(starts(2, "flight")[0]).toBeGreaterThan(starts(2, "kill")[0]!);
  expect(starts(0, "flight")).toEqual([]);
});

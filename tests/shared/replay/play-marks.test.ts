import { expect, test } from "vitest";
import { distance, type Point } from "../../../src/base/geometry/point";
import type { Play } from "../../../src/base/review/analysis";
import type { Grid } from "../../../src/grid/rules/game";
import { mistakeMarks, type Sketcher } from "../../../src/shared/replay/coach/play-marks";

const sketcher: Sketcher<Grid> = { bases: [], tokenAt: (icon, at) => ({ at, radius: 0.4, icon }) };

const lineUp = (places: Record<string, Point>): Play<Grid> => ({
  commands: [],
  unit: null,
  paths: [],
  target: null,
  placed: Object.entries(places).map(([unit, at]) => ({ unit, at })),
  words: [],
});

test("two line-ups that share a square are both seen in it, and a place of one's own is drawn whole", () => {
  const shared = { x: 1, y: 1 };
  const [played, whole, better] = mistakeMarks(sketcher, {
    played: lineUp({ dwarf: shared, punk: { x: 2, y: 1 } }),
    better: lineUp({ punk: shared }),
  }).filter((mark) => mark.kind === "footprint");
  expect([played, better]).toMatchObject([
    { icon: "dwarf", tone: "bad" },
    { icon: "punk", tone: "good" },
  ]);
  expect(distance(played!.at, better!.at)).toBeGreaterThanOrEqual(played!.radius + better!.radius);
  for (const { at, radius } of [played!, better!])
    expect(Math.abs(at.x - shared.x) + radius).toBeLessThan(0.5);
  expect(whole).toMatchObject({ at: { x: 2, y: 1 }, radius: 0.4 });
});

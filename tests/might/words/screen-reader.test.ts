import { expect, test } from "vitest";
import type { Point } from "../../../src/base/geometry/point";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { radiusOf } from "../../../src/might/rules/classes";
import { might } from "../../../src/might/rules/game";
import { positionInWords } from "../../../src/might/words/screen-reader";

const lone = (name: string) => ({ name, fighters: [{ name, class: "soldier", might: 5 } as const] });

/** The Guard stands on the centre shrine, and the Scout this far from it. */
function accountWithEnemy({ x, y }: Point, gap: number) {
  const started = might.start({ ...QUICK_SETUP, warbands: { A: lone("Guard"), B: lone("Scout") } });
  if (!started.ok) throw new Error(started.refusal.code);
  const { state } = started.value;
  const reach = (gap + 2 * radiusOf(state.fighters[0]!)) / Math.hypot(x, y);
  const places = { A: { x: 12, y: 12 }, B: { x: 12 + x * reach, y: 12 + y * reach } };
  const fighters = state.fighters.map((fighter) => ({ ...fighter, at: places[fighter.side] }));
  return positionInWords({ ...state, fighters }, fighters[0]!);
}

test("an account gives the place, the contact and the shrines", () => {
  expect(accountWithEnemy({ x: 1, y: 0 }, 0)).toBe(
    "Guard, Soldier, Might 5 of 5, ready, at 12.0″ from the west and 12.0″ from the north, in contact with Scout, holds shrine 1",
  );
});

test.each([
  [0.3, -1, "north"],
  [0.5, -1, "north-east"],
  [1, 0, "east"],
  [1, 1, "south-east"],
  [0, 1, "south"],
  [-1, 1, "south-west"],
  [-1, 0.3, "west"],
  [-1, -1, "north-west"],
])("an enemy towards (%d, %d) is to the %s", (x, y, way) => {
  expect(accountWithEnemy({ x, y }, 4)).toContain(`nearest enemy Scout 4.0″ to the ${way},`);
});

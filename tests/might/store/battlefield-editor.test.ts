import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { boxPolygon, isSound } from "../../../src/base/geometry/shape";
import { TEMPLE_MEADOW } from "../../../src/might/content/battlefields";
import { withoutTwin } from "../../../src/might/content/symmetry";
import { terrainProblems } from "../../../src/might/rules/room";
import { LOOKS } from "../../../src/might/rules/terrain";
import {
  draftOf,
  newPiece,
  withAdded,
  withChanged,
  withDeleted,
  withMirror,
} from "../../../src/might/store/battlefield-editor";
import {
  footprintOf,
  moved,
  resized,
  scaled,
  turnedBy,
  withCornerAt,
} from "../../../src/might/store/battlefield-editor-shapes";
import { recorded, redone, undone } from "../../../src/shared/editors/boards/edit-history";

const EMPTY = draftOf({ name: "", ground: "ash", terrain: [] });
const ALL_LOOKS = Object.values(LOOKS).flat();
const random = seededRandom(1);

test("no run of edits makes a piece unsound or loses it off the board", () => {
  const number = fc.integer({ min: -400, max: 400 }).map((n) => n / 10);
  fc.assert(
    fc.property(
      fc.constantFrom(...ALL_LOOKS),
      fc.array(fc.tuple(fc.nat(4), number, number)),
      (look, edits) => {
        let { shape } = newPiece(look, [], seededRandom(edits.length));
        for (const [edit, x, y] of edits) {
          shape = [
            moved(shape, { x, y }),
            turnedBy(shape, x * 9),
            resized(shape, "length", x),
            resized(shape, "width", x),
            scaled(shape, x),
          ][edit]!;
          const { centre } = footprintOf(shape);
          expect(isSound(shape)).toBe(true);
          expect(Math.max(Math.abs(centre.x - 12), Math.abs(centre.y - 12))).toBeLessThan(12.001);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test("a corner moves, but not so as to dent the piece", () => {
  const square = boxPolygon({ left: 2, top: 2, right: 6, bottom: 6 });
  expect(withCornerAt(square, 0, { x: 1, y: 1 })).toEqual({
    corners: [{ x: 1, y: 1 }, ...square.corners.slice(1)],
  });
  expect(withCornerAt(square, 0, { x: 5, y: 5 })).toBeNull();
});

test("one of each look, left where it lands, makes a legal battlefield", () => {
  const draft = ALL_LOOKS.reduce(
    (so, look) => withAdded(so, newPiece(look, so.battlefield.terrain, random))!,
    EMPTY,
  );
  expect(draft.battlefield.terrain).toHaveLength(10);
  expect(terrainProblems(draft.battlefield.terrain)).toEqual([]);
});

test("with the mirror on, a twin follows its piece and goes with it", () => {
  const draft = draftOf(TEMPLE_MEADOW);
  const wood = TEMPLE_MEADOW.terrain[0]!;
  const changed = withChanged(draft, 0, { ...wood, shape: moved(wood.shape, { x: 2, y: 1 }) })!;
  expect(changed.battlefield.terrain).toHaveLength(16);
  expect(withoutTwin(changed.battlefield.terrain)).toEqual([]);
  expect(withDeleted(changed, 0)!.battlefield.terrain).toHaveLength(14);
  expect(withDeleted(withMirror(changed, false)!, 0)!.battlefield.terrain).toHaveLength(15);
});

test("neither adding nor mirroring goes past 60 pieces", () => {
  const rock = newPiece("rock", [], random);
  const holding = (length: number) =>
    draftOf({ ...EMPTY.battlefield, terrain: Array.from({ length }, () => rock) });
  expect(withAdded(holding(59), rock)?.battlefield.terrain).toHaveLength(60);
  expect(withAdded(holding(60), rock)).toBeNull();
  expect(withMirror(holding(31), true)).toBeNull();
});

test("typing is undone at once, and can be redone", () => {
  const named = (name: string) => ({ ...EMPTY, battlefield: { ...EMPTY.battlefield, name } });
  const typed = recorded(
    recorded({ past: [], draft: EMPTY, future: [] }, named("F"), "name"),
    named("Fo"),
    "name",
  );
  expect(undone(typed).draft).toBe(EMPTY);
  expect(redone(undone(typed)).draft.battlefield.name).toBe("Fo");
});

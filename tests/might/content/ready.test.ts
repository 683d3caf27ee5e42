import { expect, test } from "vitest";
import { BATTLEFIELDS } from "../../../src/might/content/battlefields";
import { turnedShape } from "../../../src/might/content/symmetry";
import { WARBANDS } from "../../../src/might/content/warbands";
import { CLASS_NAMES } from "../../../src/might/rules/classes";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { terrainProblems } from "../../../src/might/rules/room";
import { TERRAIN_KINDS, type Piece } from "../../../src/might/rules/terrain";
import { pointsOf, warbandProblems } from "../../../src/might/rules/warband";
import { iconOf, loadIcons } from "../../../src/shared/kit/icons/icons";

test.each(WARBANDS)("$id is legal and costs 100 points", ({ warband }) => {
  expect(warbandProblems(warband, DEFAULT_OPTIONS)).toEqual([]);
  expect(pointsOf(warband, DEFAULT_OPTIONS)).toBe(100);
});

/** On these the choice of edge is meant to matter. The rest are the same from all four. */
const TWO_WAYS = ["cinder-rift", "tanglewood", "last-oasis", "hedgerow-farms"];

test.each(BATTLEFIELDS)(
  "$id is legal, and plays the same for both sides",
  ({ id, battlefield: { terrain } }) => {
    const quarters = TWO_WAYS.includes(id) ? 2 : 1;
    const outlines = (pieces: readonly Piece[]) =>
      pieces
        .map(({ kind, shape }) =>
          JSON.stringify([kind, shape], (_, value: unknown) =>
            typeof value === "number" ? value.toFixed(6) : value,
          ),
        )
        .sort();
    expect(terrainProblems(terrain)).toEqual([]);
    expect(
      outlines(terrain.map((piece) => ({ ...piece, shape: turnedShape(piece.shape, quarters) }))),
    ).toEqual(outlines(terrain));
  },
);

test("the battlefields use every kind of terrain", () => {
  const kinds = BATTLEFIELDS.flatMap(({ battlefield }) => battlefield.terrain.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(TERRAIN_KINDS));
});

test("every class, and every fighter not named after its class, has an icon of its own", async () => {
  await loadIcons(WARBANDS.flatMap(({ warband }) => warband.fighters));
  const icons = new Map<string, string>(CLASS_NAMES.map((name) => [name, iconOf({ class: name })]));
  for (const fighter of WARBANDS.flatMap(({ warband }) => warband.fighters)) {
    icons.set(fighter.name.toLowerCase(), iconOf(fighter));
  }
  expect(new Set(icons.values()).size).toBe(icons.size);
  for (const path of icons.values()) expect(path).toMatch(/^[Mm][\d.-]/);
});

test.each(["from-a-later-version", "constructor", null])("the icon %s falls back on the class's", (icon) => {
  expect(iconOf({ class: "mech", icon })).toBe(iconOf({ class: "mech" }));
});

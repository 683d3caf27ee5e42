import { expect, test } from "vitest";
import { withHeader } from "../../../src/base/files/format";
import { openItem } from "../../../src/base/files/items";
import { writeRecord } from "../../../src/base/files/record";
import { stateOf } from "../../../src/base/match/match";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridSchemas } from "../../../src/grid/files/game";
import { FORCE_FORMAT, MAP_FORMAT } from "../../../src/grid/files/setup";
import { readRecord } from "../../might/files/played";
import { gridGame } from "./played";

test.each([1, 2, 3])("a whole grid game comes back from its file as it was (seed %i)", (seed) => {
  const options = { hitAndRun: seed === 2, target: 10, turnLimit: 12 };
  const match = gridGame(seed, () => false, { ...GRID_SETUP, options });
  expect(readRecord(gridSchemas, writeRecord(match.record))).toEqual({ ok: true, value: match });
});

const acting = gridGame(1, (match) => stateOf(match).step.kind === "act");
const { figures, map } = stateOf(acting);

test.each([
  [["points", "A"], "ten", "state.points.A should be a number"],
  [["map", "size"], 5000, "state.map.size is over the limit of 24"],
  [["options", "target"], 0, "the option “target” is out of bounds"],
  [["round"], 31, "it is game turn 31 of 30"],
  [["round"], 0, "that step does not belong in game turn 0"],
  [["figures", 0, "life"], 99, "has more life than it began with"],
  [["figures", 0, "life"], 0, "is slain but still on the board"],
  [["figures", 0, "at"], null, "is alive but not on the board"],
  [["figures", 0, "at"], { x: 12, y: 0 }, "is where no figure can stand"],
  [["figures", 0, "at"], map.objectives[0], "is where no figure can stand"],
  [["figures", 0, "at"], figures[1]!.at, "shares its square"],
  [["figures", 0, "id"], "other", "a figure has vanished"],
  [["step", "activation", "figure"], "nobody", "the active figure can't be active"],
  [["step"], { kind: "activate", side: "A", left: 0, reply: null }, "can activate no figure"],
])("a grid game whose %j is %j is refused with the cause", (path, value, cause) => {
  const entry = {
    kind: "command",
    command: { kind: "end" },
    faces: [],
    events: [],
    patch: [{ path, value }],
  } as const;
  const file = writeRecord({ ...acting.record, entries: [...acting.record.entries, entry] });
  expect(readRecord(gridSchemas, file)).toMatchObject({
    refusal: { code: "damaged", message: expect.stringContaining(cause) },
  });
});

test("an unplayable force or map is a draft, and an impossible one is damaged", () => {
  const [figure] = GRID_SETUP.forces.A.figures;
  const force = (change: object) =>
    openItem(FORCE_FORMAT, withHeader(FORCE_FORMAT, { name: "", figures: [{ ...figure, ...change }] }));
  const drawn = (change: object) => openItem(MAP_FORMAT, withHeader(MAP_FORMAT, { ...map, ...change }));
  expect([force({ life: 0 }).ok, drawn({ objectives: [] }).ok]).toEqual([true, true]);
  expect([force({ speed: 100 }), drawn({ walls: [{ x: 0.5, y: 0 }] })]).toMatchObject([
    { refusal: { message: "This force is damaged: figures.0.speed is over the limit of 99." } },
    { refusal: { message: "This map is damaged: walls.0.x should be a whole number." } },
  ]);
});

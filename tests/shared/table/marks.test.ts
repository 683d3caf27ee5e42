import { expect, test } from "vitest";
import type { Game, GameTypes } from "../../../src/base/core/game";
import { openMatch, play, stateOf, withNextDice, type Match } from "../../../src/base/match/match";
import { undo } from "../../../src/base/match/undo";
import type { Mark } from "../../../src/board/scene";
import { standing as figures } from "../../../src/grid/rules/figures";
import { grid } from "../../../src/grid/rules/game";
import { dangersTo as dangersOnGrid } from "../../../src/grid/rules/threat";
import { deedOf as deedOnGrid } from "../../../src/grid/ui/marks/deeds";
import { fighterOf, standing } from "../../../src/might/rules/fighters";
import { might } from "../../../src/might/rules/game";
import { dangersTo } from "../../../src/might/rules/threat";
import { deedOf } from "../../../src/might/ui/marks/deeds";
import { latestOnly } from "../../../src/shared/kit/latest-only";
import { threatMarks } from "../../../src/shared/table/marks/threat-marks";
import { lastDeeds, trailMarks } from "../../../src/shared/table/marks/trail";
import { position as gridPosition } from "../../grid/rules/game";
import { figure, stateAt as gridAt } from "../../grid/rules/position";
import { box, soldier, stateAt, warrior } from "../../might/rules/position";

function matchAt<G extends GameTypes>(game: Game<G>, state: G["state"], faces: number[]): Match<G> {
  const dice = { mode: "seeded", seed: 1 } as const;
  const opening = { state, events: [] };
  const record = {
    id: "marks",
    game: game.id,
    revision: game.revision,
    dice,
    setup: {},
    opening,
    entries: [],
  };
  return withNextDice(openMatch<G>(record), faces);
}

function after<G extends GameTypes>(game: Game<G>, from: Match<G>, ...commands: G["command"][]): Match<G> {
  return commands.reduce<Match<G>>((match, command) => {
    const played = play(game, match, command);
    if (!played.ok) throw new Error(JSON.stringify(played.refusal));
    return played.value;
  }, from);
}

const gist = (marks: readonly Mark[]) =>
  marks.flatMap((mark) => {
    if (mark.kind === "arrow") return `${mark.dashed ? "dashed" : "solid"} ${mark.tone}`;
    if (mark.kind === "ring") return `ring ${mark.tone}`;
    return mark.kind === "label" ? mark.lines.map(({ text }) => text) : [];
  });

test("the last move and shot stay until the other side acts, and follow a reload and an undo", () => {
  const state = stateAt({ a1: soldier(8, [12, 20]), b1: soldier(8, [12, 8]) });
  const trail = (match: typeof start) => gist(trailMarks(lastDeeds(might, match, deedOf), []));
  const start = matchAt(might, state, [3, 5, 1, 4]);
  const rolled = after(
    might,
    start,
    { kind: "activate", fighter: "a1" },
    { kind: "move", path: [{ x: 12, y: 18 }] },
    { kind: "attack", target: "b1", dice: 2 },
  );
  expect(trail(rolled), "an open roll has no result").toEqual(["dashed A"]);
  const picked = after(
    might,
    rolled,
    { kind: "accept" },
    { kind: "end" },
    { kind: "activate", fighter: "b1" },
  );
  expect(fighterOf(stateOf(picked), "b1").might).toBe(4);
  const shown = ["solid A", "−4", "dashed A"];
  expect(trail(picked)).toEqual(shown);
  expect(trail(openMatch(picked.record))).toEqual(shown);
  const moved = after(might, picked, { kind: "move", path: [{ x: 12, y: 7 }] });
  expect(trail(moved)).toEqual(["dashed B"]);
  const [origin] = trailMarks(lastDeeds(might, moved, deedOf), []);
  expect(origin, "a dot, unlike any base").toMatchObject({
    shape: { centre: { x: 12, y: 8 }, radius: 0.09 },
  });
  expect(trail(undo(moved))).toEqual(shown);
  expect(trail(after(might, picked, { kind: "end" }))).toEqual([]);
});

test("on the grid the opponent's whole player turn stays, with each target's loss summed", () => {
  const { state } = gridPosition({
    b1: figure([2, 2]),
    b2: figure([4, 2]),
    a1: figure([3, 5], { life: 9 }),
  })
    .rollOff(1, 2)
    .pass();
  const turn = ["b1", "b2"].flatMap(
    (id) => [{ kind: "activate", figure: id }, { kind: "attack", target: "a1" }, { kind: "end" }] as const,
  );
  const match = after(grid, matchAt(grid, state, [3, 1, 2, 1]), ...turn);
  expect(gist(trailMarks(lastDeeds(grid, match, deedOnGrid), []))).toEqual(["solid B", "−3", "solid B"]);
  // While the blow's own figure rises from the target, the trail does not repeat it.
  const deeds = lastDeeds(grid, match, deedOnGrid);
  expect(gist(trailMarks(deeds, [], [deeds.find(({ blow }) => blow)!.blow!.on.at]))).toEqual([
    "solid B",
    "solid B",
  ]);
  expect(gist(trailMarks(deeds, [], [{ x: -5, y: -5 }]))).toContain("−3");
});

test("every enemy's threat is found, and none that the rules would refuse", () => {
  const state = stateAt(
    {
      a1: soldier(8, [12, 20]),
      a2: soldier(8, [23, 12]),
      b1: soldier(8, [12, 14]),
      b2: warrior(8, [16, 20]),
      // Walled off and too far, and with a closer target.
      b3: soldier(8, [0.6, 20]),
      b4: soldier(8, [23, 2]),
    },
    { terrain: [box("solid", [2, 10], [3, 24])] },
  );
  const found = dangersTo(state, standing(state).slice(0, 1));
  expect(found.map(({ attack, actions }) => [attack.attacker, attack.melee, actions])).toEqual([
    ["b1", false, 1],
    ["b2", true, 3],
  ]);
});

test("a shooter threatens from the fewest actions' move that finds its shot", () => {
  const threats = (state: ReturnType<typeof stateAt>) =>
    dangersTo(state, standing(state).slice(0, 1)).map(({ attack, actions, path }) => [
      attack.melee,
      actions,
      path.length > 1,
    ]);
  const cast = { a1: soldier(8, [12, 23]), b1: soldier(8, [12, 2]) };
  const behind = (half: number) => stateAt(cast, { terrain: [box("solid", [12 - half, 3], [12 + half, 4])] });
  expect(threats(behind(1.5))).toEqual([[false, 2, true]]);
  expect(threats(behind(4.5))).toEqual([[false, 4, true]]);
  expect(threats(behind(11.5))).toEqual([]);
  // It must first get nearer to a1 than to a2.
  expect(
    threats(stateAt({ a1: soldier(8, [2, 20]), a2: soldier(8, [20, 20]), b1: soldier(8, [14, 2]) })),
  ).toEqual([[false, 3, true]]);
});

test("on the grid a threat takes the shortest move, and an enemy that would forfeit its attack has none", () => {
  const state = gridAt({
    a1: figure([0, 0]),
    a2: figure([7, 0]),
    b1: figure([0, 4]),
    b2: figure([2, 6]),
    b3: figure([6, 0]),
    b4: figure([11, 11]),
  });
  const found = dangersOnGrid(state, figures(state).slice(0, 1));
  expect(found.map(({ attack, path }) => [attack.attacker, path.length - 1])).toEqual([
    ["b1", 0],
    ["b2", 2],
  ]);
});

test("one friend's threats are captioned, several friends' are counted, and a safe friend is ringed in green", () => {
  const all = ["a1", "a2", "b1", "b2"].map((id, index) => ({
    id,
    side: index < 2 ? ("A" as const) : ("B" as const),
    at: { x: 6 * index, y: 2 },
    radius: 0.5,
  }));
  const menaces = [
    { attacker: "b1", target: "a1", via: [], weight: 1, caption: "now" },
    { attacker: "b2", target: "a1", via: [{ x: 1, y: 2 }], weight: 0.5, caption: "soon" },
  ];
  expect(gist(threatMarks(menaces, all.slice(0, 1), all))).toEqual([
    "ring bad",
    "dashed bad",
    "soon",
    "solid bad",
    "now",
  ]);
  expect(gist(threatMarks(menaces, all.slice(0, 2), all))).toEqual([
    "×2",
    "ring good",
    "dashed bad",
    "solid bad",
  ]);
  const foes = [1, 2, 3, 4, 5].map((x) => ({
    id: `c${x}`,
    side: "B" as const,
    at: { x, y: 9 },
    radius: 0.5,
  }));
  const volley = foes.map(({ id }) => ({ ...menaces[0]!, attacker: id }));
  const marks = (friends: number) => gist(threatMarks(volley, all.slice(0, friends), [...all, ...foes]));
  expect(marks(2), "a tangle is left to the counts").toEqual(["×5", "ring good"]);
  expect(marks(1).filter((each) => each === "solid bad")).toHaveLength(5);
});

test("a question that is overtaken is dropped, and a failure holds up no other", async () => {
  const inTurn = latestOnly();
  const asked = [
    inTurn("bands", () => Promise.reject(new Error("lost"))).catch(() => "failed"),
    ...[1, 2, 3].map((answer) => inTurn("threat", () => Promise.resolve(answer))),
  ];
  expect(await Promise.all(asked)).toEqual(["failed", undefined, undefined, 3]);
});

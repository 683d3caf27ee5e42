import { expect, test } from "vitest";
import { EDGES, fromEdge, OPPOSITE, type Edge } from "../../../src/might/rules/board";
import type { Piece } from "../../../src/might/rules/terrain";
import { box, circle, monster, position, refusalOf, soldier, type XY } from "./position";

const cast = { a1: soldier(5), a2: soldier(5), b1: monster(9) };
const opening = (terrain: Piece[] = []) => position(cast, { start: "setup", terrain });
const placing = (terrain?: Piece[]) => opening(terrain).rollOff([1, 2]);
const picking = (terrain?: Piece[]) =>
  placing(terrain).shrine([2, 2]).shrine([22, 2]).shrine([2, 22]).shrine([22, 22]);
const shrineFault = (at: XY, terrain?: Piece[]) => refusalOf(() => placing(terrain).shrine(at))?.code;

test("the roll-off for the shrines is settled at once, with no Fate", () => {
  expect(opening().send({ kind: "roll-off" }, 3, 3).state.step.kind).toBe("roll-off-due");
  expect(opening().send({ kind: "roll-off" }, 3, 4).state.step).toEqual({ kind: "shrine", side: "B" });
  expect(refusalOf(() => placing().spend({ raise: 0 }))?.code).toBe("fate-in-set-up");
});

test("the loser of the roll-off places the last shrine and picks the edge", () => {
  expect(picking().state.step).toEqual({ kind: "edge", side: "A" });
  expect(picking().state.shrines[0]).toEqual({ x: 12, y: 12 });
});

test("a shrine must be over 6 inches from the others, beyond the tolerance", () => {
  expect(shrineFault([12, 18.0000005])).toBe("shrine-too-close");
  expect(shrineFault([12, 18.000002])).toBeUndefined();
});

test("a shrine may stand on the board's edge, in a wood or against a wall", () => {
  expect(shrineFault([0, 24])).toBeUndefined();
  expect(shrineFault([-0.001, 24])).toBe("off-board");
  expect(shrineFault([3, 3], [circle("cover", 3, 3, 2)])).toBeUndefined();
  expect(shrineFault([3, 3], [box("solid", [3, 0], [6, 6])])).toBeUndefined();
  expect(shrineFault([3.001, 3], [box("water", [3, 0], [6, 6])])).toBe("shrine-in-terrain");
});

test("a shrine can't stand in the seam of a wall built from two pieces", () => {
  const wall = [box("solid", [0, 1], [3, 5]), box("solid", [3, 1], [6, 5])];
  expect(shrineFault([3, 3], wall)).toBe("shrine-in-terrain");
  expect(shrineFault([3, 5], wall)).toBeUndefined();
});

test.each(EDGES)("each base lies wholly in the strip, with A on the %s edge", (edge) => {
  const at = (from: Edge, along: number, depth: number) => {
    const { x, y } = fromEdge(from, along, depth);
    return [x, y] as const;
  };
  const game = picking().edge(edge);
  for (const a1 of [at(edge, 9, 5.501), at(edge, 9, 0.499), at(edge, 0.499, 3), at(edge, 23.501, 3)])
    expect(refusalOf(() => game.deploy({ a1 }))).toEqual({ code: "outside-zone", fighter: "a1", edge });
  game.deploy({ a1: at(edge, 0.5, 0.5), a2: at(edge, 23.5, 5.5) }).confirm();
  expect(refusalOf(() => game.deploy({ b1: at(OPPOSITE[edge], 9, 5.26) }))?.code).toBe("outside-zone");
  game.deploy({ b1: at(OPPOSITE[edge], 9, 5.25) }).confirm();
  expect(game.state).toMatchObject({ round: 1, edges: { A: edge, B: OPPOSITE[edge] } });
});

test("deployed bases may touch, and swap places until they are confirmed", () => {
  const game = picking()
    .edge("north")
    .deploy({ a1: [5, 3], a2: [6, 3] });
  expect(refusalOf(() => game.deploy({ a2: [5.999, 3] }))).toMatchObject({
    code: "overlaps",
    obstacle: { fighter: "a1" },
  });
  expect(game.deploy({ a1: [6, 3], a2: [5, 3] }).fighter("a1").at).toEqual({ x: 6, y: 3 });
  expect(refusalOf(() => game.confirm().deploy({ a1: [9, 3] }))?.code).toBe("not-your-fighter");
});

test("a fighter deploys in a wood and not in a pond", () => {
  const game = picking([circle("cover", 8, 3, 1), circle("water", 14, 3, 1)]).edge("north");
  expect(refusalOf(() => game.deploy({ a1: [8, 3], a2: [15.5, 3] }))).toBeNull();
  expect(refusalOf(() => game.deploy({ a2: [15.49, 3] }))?.code).toBe("overlaps");
});

test("a deployment is confirmed only when it is whole", () => {
  const game = picking()
    .edge("north")
    .deploy({ a1: [5, 3] });
  expect(refusalOf(() => game.confirm())).toEqual({ code: "not-deployed", fighters: ["a2"] });
});

test("there are only four edges", () => {
  expect(refusalOf(() => picking().edge("up" as Edge))?.code).toBe("no-such-edge");
});

import { expect, test } from "vitest";
import { standing } from "../../../src/might/rules/fighters";
import { might } from "../../../src/might/rules/game";
import { judgeRound } from "../../../src/might/rules/mission-moments";
import { shrinesOf } from "../../../src/might/rules/shrines";
import type { State } from "../../../src/might/rules/state";
import { controlLines, markerMarks } from "../../../src/might/ui/marks/markers";
import { shrineTokenOf, tokenOf } from "../../../src/might/ui/marks/tokens";
import { keyboardStopsFor } from "../../../src/might/ui/table/keyboard-stops";
import { point, soldier, stateAt, type Scene, type XY } from "../rules/position";

const scene: Scene = {
  shrines: [[12, 12]],
  options: { missions: "competitive" },
  missions: { A: [{ name: "assassination" }, { name: "sabotage" }], B: [] },
};
const cast = { a1: soldier(6, [12, 14]), b1: soldier(5, [12, 10]), b2: soldier(9, [2, 2]) };
const plaques = (state: State) => markerMarks(state).filter((mark) => mark.kind === "plaque");

test("both sides earn Fate at a shrine that only the mightier controls", () => {
  const state = stateAt(cast, scene);
  expect(shrineTokenOf(state, shrinesOf(state)[0]!).holders).toEqual(["A", "B"]);
  expect(plaques(state)).toMatchObject([{ number: 1, controller: "A", counters: { A: 0, B: 0 } }]);
});

test("a game without missions shows no control and no leaders", () => {
  const state = stateAt(cast, { shrines: [[12, 12]] });
  expect(markerMarks(state)).toEqual([]);
  expect(standing(state).filter((each) => tokenOf(state, each).rank)).toEqual([]);
});

test("counters are drawn and spoken from the table's view, and a looted shrine leaves a ruin", () => {
  const view = might.view(judgeRound(stateAt(cast, scene)).state, "spectator");
  expect(plaques(view)).toMatchObject([{ counters: { A: 1, B: 0 } }]);
  expect(keyboardStopsFor(view).describe({ at: point([12, 12]), token: null })).toMatch(
    /controlled by Warband \(orange\), 1 Sabotage counter of Warband \(orange\)$/,
  );
  expect(markerMarks({ ...view, looted: [1] })).toEqual([{ kind: "ruin", at: point([12, 12]), number: 1 }]);
});

test("leaders wear their Command and their marks", () => {
  const state = stateAt(cast, scene);
  const marked = { ...state, missions: state.missions.map((each) => ({ ...each, marks: ["b1"] })) };
  expect(standing(marked).map((each) => tokenOf(marked, each))).toMatchObject([
    { rank: 3, marked: false },
    { rank: 2, marked: true },
    { rank: 3, marked: false },
  ]);
});

test("a plaque keeps clear of fighters and stays on the board", () => {
  const spot = (shrine: XY, at: XY) =>
    plaques(stateAt({ ...cast, b1: soldier(5, at) }, { ...scene, shrines: [shrine] }))[0]!.at;
  expect(spot([20, 6], [20, 5]).y).toBeGreaterThan(6);
  expect(spot([20, 6], [20, 7]).y).toBeLessThan(6);
  expect(spot([24, 0], [22, 2.5])).toMatchObject({ x: 22.4 });
  expect(spot([24, 0], [22, 1]).y).toBeGreaterThan(0);
});

test.each<[number, XY, XY, string[]]>([
  [6, [12, 20], [12, 14], ["Takes control of shrine 1"]],
  [5, [12, 20], [12, 14], ["Ends enemy control of shrine 1"]],
  [4, [12, 20], [12, 14], []],
  [6, [12, 14], [13, 14], []],
  [6, [12, 14], [12, 20], ["Gives up control of shrine 1"]],
])("the ghost of Might %i from %j to %j says %j", (strength, from, to, said) => {
  const state = stateAt({ ...cast, a1: soldier(strength, from) }, scene);
  const ghost = { ...standing(state, "A")[0]!, at: point(to) };
  expect(controlLines(state, ghost).map(({ text }) => text)).toEqual(said);
});

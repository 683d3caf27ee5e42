import { expect, test } from "vitest";
import { scriptedDice } from "../../../src/base/core/dice";
import type { Edit } from "../../../src/base/core/edit";
import type { Point } from "../../../src/base/geometry/point";
import { plain } from "../../../src/base/words/phrase";
import { applyEdit } from "../../../src/might/rules/edit";
import { fighterOf, inContact, standing } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import type { State } from "../../../src/might/rules/state";
import { putDown } from "../../../src/might/store/put-down";
import { narrate } from "../../../src/might/words/events";
import { explain } from "../../../src/might/words/refusals";
import { allowed, beast, box, point, position, soldier, stateAt, type XY } from "../rules/position";

const place = (unit: string, at: XY): Edit<Point> => ({ kind: "place", unit, at: point(at) });
const health = (unit: string, value: number): Edit<Point> => ({ kind: "health", unit, value });
const edited = (state: State, ...edits: Edit<Point>[]) =>
  edits.reduce((now, edit) => allowed(applyEdit(now, edit)).state, state);
const activated = (state: State, fighter: string) =>
  allowed(apply(state, { kind: "activate", fighter }, scriptedDice([3]))).state;

function said(state: State, edit: Edit<Point>) {
  const outcome = applyEdit(state, edit);
  return plain(
    (outcome.ok ? narrate(outcome.value.events[0]!, state)! : explain(outcome.refusal, state)).phrase,
  );
}

const CAST = {
  a1: beast(8, [5, 20]),
  a2: soldier(5, [10, 20], { activated: true }),
  b1: soldier(6, [5, 4]),
  b2: soldier(0, undefined, { cost: 7, activated: true }),
};
const opening = stateAt(CAST, { terrain: [box("solid", [18, 10], [22, 14])], fate: { A: 2, B: 0 } });

test.each<[Edit<Point>, string]>([
  [place("b1", [12, 12]), "Sandbox: b1 is put in a new place."],
  [place("b2", [12, 12]), "Sandbox: b2 is brought back."],
  [health("a1", 3), "Sandbox: a1 goes from Might 8 to 3."],
  [health("a2", 0), "Sandbox: a2 is taken off the board."],
  [{ kind: "ready", unit: "a2" }, "Sandbox: a2 is ready again."],
  [place("a1", [10, 20.5]), "a1 would overlap a2."],
  [place("a1", [0.1, 5]), "The whole base must stay on the board."],
  [place("a1", [NaN, 5]), "The whole base must stay on the board."],
  [place("zz", [1, 1]), "There is no fighter “zz” in this game."],
  [health("a1", 9), "That must be a whole number from 0 to 8."],
  [health("a1", 1.5), "That must be a whole number from 0 to 8."],
  [health("b2", 3), "b2 has been killed."],
  [{ kind: "ready", unit: "a1" }, "a1 is already ready."],
  [{ kind: "purse", side: "A", value: -1 }, "That must be a whole number from 0 to 99."],
])("%j is answered with: %s", (edit, words) => {
  expect(said(opening, edit)).toBe(words);
});

test("nobody is put in solid terrain, or edited during set-up", () => {
  expect(applyEdit(opening, place("a1", [20, 12]))).toMatchObject({ refusal: { code: "overlaps" } });
  expect(said(stateAt(CAST, { start: "setup" }), health("a1", 1))).toMatch(/once both sides have deployed/);
});

test("a fighter comes back whole and ready", () => {
  const back = fighterOf(edited(opening, place("b2", [12, 12])), "b2");
  expect(back).toMatchObject({ might: 7, activated: false, at: { x: 12, y: 12 } });
});

test("killing the active fighter passes the turn, and readying it keeps the turn", () => {
  const acting = activated(opening, "a1");
  expect(edited(acting, health("a1", 0)).step).toEqual({ kind: "activate", side: "B" });
  expect(edited(acting, { kind: "ready", unit: "a1" }).step).toEqual({ kind: "activate", side: "A" });
});

test("killing the last ready fighter ends the round", () => {
  expect(edited(opening, health("b1", 0), health("a1", 0)).round).toBe(2);
});

test("being put in contact is no charge, and being put apart allows one", () => {
  const acting = activated(opening, "a1");
  const at = putDown(acting, fighterOf(acting, "b1"), point([5, 19.5]));
  const together = edited(acting, { kind: "place", unit: "b1", at });
  expect(together.step).toMatchObject({ activation: { engaged: ["b1"] } });
  expect(edited(together, place("a1", [12, 12])).step).toMatchObject({ activation: { engaged: [] } });
});

test("a base dropped on an enemy touches it, and one dropped on the rim stays on the board", () => {
  const a1 = fighterOf(opening, "a1");
  const drop = (at: XY) =>
    edited(opening, { kind: "place", unit: "a1", at: putDown(opening, a1, point(at)) });
  const [hound, , enemy] = standing(drop([5, 4]));
  expect(inContact(hound!, enemy!)).toBe(true);
  expect(fighterOf(drop([0, 12]), "a1").at?.x).toBeGreaterThan(0);
});

test("while an attack's dice lie open, Fate can be set but its two fighters are left alone", () => {
  const acting = activated(position({ a1: soldier(5, [5, 10]), b1: soldier(6, [5, 4]) }).state, "a1");
  const open = allowed(apply(acting, { kind: "attack", target: "b1", dice: 1 }, scriptedDice([3]))).state;
  expect(said(open, health("b1", 0))).toMatch(/^Settle the attack first/);
  expect(edited(open, { kind: "purse", side: "A", value: 4 }).fate.A).toBe(4);
});

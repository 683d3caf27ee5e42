import { expect, test } from "vitest";
import type { Edit } from "../../../src/base/core/edit";
import { openMatch } from "../../../src/base/match/match";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { figureOf, standing } from "../../../src/grid/rules/figures";
import type { Grid } from "../../../src/grid/rules/game";
import type { Square } from "../../../src/grid/rules/square";
import { aimAtFigure } from "../../../src/grid/store/aim";
import { carryOut } from "../../../src/grid/store/intents";
import { openSession } from "../../../src/grid/store/session";
import { viewOf } from "../../../src/shared/session/session";
import { sendEdit } from "../../../src/shared/table/sandbox/edits";
import { acting, position } from "../rules/game";
import { figure } from "../rules/position";

const CAST = { a1: figure([2, 9]), a2: figure([4, 9]), b1: figure([2, 2]) };
const command = (edit: Edit<Square>) => ({ kind: "edit", edit }) as const;

test("a figure is put only on an open, free square", () => {
  const game = acting(CAST, { walls: [[5, 5]] });
  const refusalAt = (x: number, y: number) =>
    game.send(command({ kind: "place", unit: "b1", at: { x, y } })).refusal()?.code;
  expect(refusalAt(5, 5)).toBe("cannot-enter");
  expect(refusalAt(12, 5)).toBe("cannot-enter");
  expect(refusalAt(1.5, 5)).toBe("cannot-enter");
  expect(refusalAt(4, 9)).toBe("occupied");
  expect(refusalAt(6, 11)).toBeUndefined();
});

test("readying the active figure gives its activation back", () => {
  const { state } = acting(CAST).send(command({ kind: "ready", unit: "a1" }));
  expect(state.step).toEqual({ kind: "activate", side: "A", left: 1, reply: 2 });
});

test("killing a side's last figure ends the game", () => {
  const { state } = acting(CAST).send(command({ kind: "health", unit: "b1", value: 0 }));
  expect(state.step).toEqual({ kind: "over", winner: "A", ending: "wiped-out" });
});

test("points that reach the target win when the game turn ends", () => {
  const game = position(CAST).send(command({ kind: "purse", side: "B", value: 99 }));
  expect(game.state.step.kind).toBe("roll-off-due");
  expect(game.idle().state.step).toMatchObject({ winner: "B", ending: "target" });
});

test("switching an unused activation to another figure keeps an edit made since", () => {
  const opening = { state: position(CAST).rollOff(1, 2).state, events: [] };
  const dice = { mode: "seeded", seed: 1 } as const;
  const record = { id: "a", game: "grid", revision: 1, dice, setup: GRID_SETUP, opening, entries: [] };
  const session = openSession(openMatch<Grid>(record), () => undefined);
  session.match.send({ kind: "activate", figure: "a1" });
  sendEdit(session, { kind: "health", unit: "b1", value: 1 });
  carryOut(session, aimAtFigure(viewOf(session), standing(viewOf(session))[1]!));
  expect(viewOf(session).step).toMatchObject({ left: 0, activation: { figure: "a2" } });
  expect(figureOf(viewOf(session), "b1").life).toBe(1);
});

import { describe, expect, test } from "vitest";
import { advance, IDLE, type Pointer, type Signal } from "../../src/board/gesture";
import type { BoardInput, Token } from "../../src/board/scene";

/** Pixels to the inch; a power of two keeps the sums exact. */
const SCALE = 32;

function token(id: string, x: number, y: number, draggable: boolean): Token {
  const looks = { icon: "", value: 5, full: 5, shoots: false, tag: null, defending: false };
  return { id, side: "A", at: { x, y }, radius: 0.5, status: "ready", draggable, ...looks };
}

const TOKENS = [token("friend", 10, 10, true), token("foe", 11, 10, false)];

const mouse = (x: number, y: number): Pointer => ({ id: 1, touch: false, at: { x, y } });
const finger = (x: number, y: number, id = 2): Pointer => ({ id, touch: true, at: { x, y } });
const down = (pointer: Pointer): Signal => ({ kind: "down", pointer });
const move = (pointer: Pointer): Signal => ({ kind: "move", pointer });
const up = (pointer: Pointer, shift = false): Signal => ({ kind: "up", pointer, shift });

/** What the input hears. `afterLift` is the cast once a token has been lifted. */
function heard(signals: readonly Signal[], { accept = true, afterLift = TOKENS } = {}): string[] {
  const calls: string[] = [];
  let tokens = TOKENS;
  const input: BoardInput = {
    hover: (at, id) => calls.push(at ? `hover ${at.x},${at.y} ${id}` : "hover off"),
    tap: (at, id, shift) => calls.push(`${shift ? "shift-" : ""}tap ${at.x},${at.y} ${id}`),
    lift(id) {
      calls.push(`lift ${id}`);
      tokens = afterLift;
      return accept;
    },
    drag: ({ x, y }) => calls.push(`drag ${x},${y}`),
    drop: ({ x, y }) => calls.push(`drop ${x},${y}`),
    cancel: () => calls.push("cancel"),
  };
  signals.reduce(
    (gesture, signal) => advance(gesture, signal, { scene: { size: 24, tokens }, scale: SCALE, input }),
    IDLE,
  );
  return calls;
}

describe("hovering", () => {
  test("a mouse names the token under it, until it leaves the board or the element", () => {
    const signals = [move(mouse(5, 5)), move(mouse(11, 10)), move(mouse(25, 5)), { kind: "leave" } as const];
    expect(heard(signals)).toEqual(["hover 5,5 null", "hover 11,10 foe", "hover off", "hover off"]);
  });

  test("a finger never hovers", () => {
    expect(heard([move(finger(10, 10))])).toEqual([]);
  });
});

describe("tapping", () => {
  test("a click that trembles is a tap where it began", () => {
    const signals = [down(mouse(10, 10)), move(mouse(10.1, 10)), up(mouse(10.1, 10), true)];
    expect(heard(signals)).toEqual(["shift-tap 10,10 friend"]);
  });

  test("a slide that drags with a mouse is still a tap with a finger", () => {
    const slide = (by: typeof mouse): Signal[] => [down(by(10, 10)), move(by(10, 10.25)), up(by(10, 10.25))];
    expect(heard(slide(mouse))).toEqual(["lift friend", "drag 10,10.25", "drop 10,10.25"]);
    expect(heard(slide(finger))).toEqual(["tap 10,10 friend"]);
  });

  test("a finger may miss a base by more than a mouse", () => {
    expect(heard([down(mouse(10, 10.75)), up(mouse(10, 10.75))])).toEqual(["tap 10,10.75 null"]);
    expect(heard([down(finger(10, 10.75)), up(finger(10, 10.75))])).toEqual(["tap 10,10.75 friend"]);
  });

  test("between bases in contact, a finger gets the one that it is on", () => {
    expect(heard([down(finger(10.4, 10)), up(finger(10.4, 10))])).toEqual(["tap 10.4,10 friend"]);
    expect(heard([down(finger(10.6, 10)), up(finger(10.6, 10))])).toEqual(["tap 10.6,10 foe"]);
  });

  test("a token that can't be dragged forgives a hurried click, but not a sweep", () => {
    const sweep = (y: number): Signal[] => [down(mouse(11, 10)), move(mouse(11, y)), up(mouse(11, y))];
    expect(heard(sweep(10.25))).toEqual(["tap 11,10 foe"]);
    expect(heard(sweep(14))).toEqual([]);
  });

  test("a click beside the board is nothing", () => {
    expect(heard([down(mouse(-1, 5)), up(mouse(-1, 5))])).toEqual([]);
  });
});

describe("dragging", () => {
  const byTheRim = [down(mouse(9.75, 10.25)), move(mouse(5, 5)), up(mouse(5, 5))];

  test("grabbed by its rim, a base lands where it was previewed", () => {
    expect(heard(byTheRim)).toEqual(["lift friend", "drag 5.25,4.75", "drop 5.25,4.75"]);
  });

  test("a drag outlives a change of scene", () => {
    const afterLift = [token("friend", 3, 3, false)];
    expect(heard(byTheRim, { afterLift })).toEqual(["lift friend", "drag 5.25,4.75", "drop 5.25,4.75"]);
  });

  test("a declined lift is neither dropped nor tapped", () => {
    expect(heard(byTheRim, { accept: false })).toEqual(["lift friend"]);
  });

  test("a cancelled drag is not dropped, and is cancelled once", () => {
    const cancel = { kind: "cancel" } as const;
    const signals = [down(mouse(10, 10)), move(mouse(5, 5)), cancel, cancel, up(mouse(5, 5))];
    expect(heard(signals)).toEqual(["lift friend", "drag 5,5", "cancel"]);
  });

  test("a second finger cancels, and neither finger then does anything", () => {
    const [first, second] = [finger(5, 5), finger(11, 10, 3)];
    const signals = [down(finger(10, 10)), move(first), down(second), move(first), up(second), up(first)];
    expect(heard(signals)).toEqual(["lift friend", "drag 5,5", "cancel"]);
  });

  test("a stray mouse doesn't steer a finger's drag", () => {
    const signals = [down(finger(10, 10)), move(finger(5, 5)), move(mouse(1, 1)), up(mouse(1, 1))];
    expect(heard(signals)).toEqual(["lift friend", "drag 5,5"]);
  });
});

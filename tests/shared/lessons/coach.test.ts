import { describe, expect, test } from "vitest";
import type { Lesson } from "../../../src/base/lessons/lesson";
import { isFinished, progressOf } from "../../../src/base/lessons/progress";
import { nextDice } from "../../../src/base/match/dice";
import { plain } from "../../../src/base/words/phrase";
import type { Named } from "../../../src/base/words/sides";
import { GRID_LESSON } from "../../../src/grid/content/lessons/lesson";
import { grid } from "../../../src/grid/rules/game";
import { openSession as createGridTable } from "../../../src/grid/store/session";
import { MIGHT_LESSONS } from "../../../src/might/content/lessons/lessons";
import type { Command } from "../../../src/might/rules/command";
import { might } from "../../../src/might/rules/game";
import { openSession } from "../../../src/might/store/session";
import { createLessonSession, playNext } from "../../../src/shared/lessons/coach";
import { send, viewOf, type AnySelection, type SessionOf } from "../../../src/shared/session/session";

function pupil<G extends Named, Selection extends AnySelection>(
  lesson: Lesson<G>,
  session: SessionOf<G, Selection>,
) {
  const match = () => session.match.getState().match;
  const progress = () => progressOf(lesson, match());
  /** Gives the model answers, through the guard, until this many tasks are done and the enemy has moved. */
  function reach(tasks = Infinity) {
    while (!isFinished(progress()) && (progress().done < tasks || progress().enemy)) {
      const { goal } = progress();
      expect(goal ? send(session, goal.answer(viewOf(session))!) : playNext(lesson, session.match)).toBe(
        true,
      );
    }
  }
  function refusalOf(command: G["command"]) {
    const before = match();
    expect(send(session, command)).toBe(false);
    expect(match()).toBe(before);
    const { rule, phrase } = session.selection.getState().notice!;
    return `${rule}: ${plain(phrase)}`;
  }
  const events = () => match().moments.flatMap(({ entry }) => entry.events);
  return { session, match, progress, reach, refusalOf, events };
}

function learning(id: string, tasks?: number) {
  const lesson = MIGHT_LESSONS.find((each) => each.id === id)!;
  const learner = pupil(lesson, createLessonSession(might, openSession, lesson));
  learner.reach(tasks);
  return learner;
}

function learningGrid(tasks?: number) {
  const learner = pupil(GRID_LESSON, createLessonSession(grid, createGridTable, GRID_LESSON));
  learner.reach(tasks);
  return learner;
}

const moveTo = (x: number, y: number): Command => ({ kind: "move", path: [{ x, y }] });

describe("what the lessons say is what the engine does", () => {
  test.each([
    ["moving", []],
    ["shooting", ["4+: 8 to 4", "5+: 8 to 8", "2+: 4 to 0"]],
    ["cover", ["5+ cover: 8 to 8", "4+: 8 to 4"]],
    ["charging", ["3+ charge: 10 to 5", "5+: 10 to 10", "5+ defending: 6 to 6"]],
    ["fate", ["4+: 8 to 4"]],
    ["winning", ["4+: 2 to 0"]],
  ])("the attacks of %s", (id, expected) => {
    const attacks = learning(id)
      .events()
      .filter((event) => event.kind === "attack-resolved")
      .map(({ attack: { needs, modifiers, targetMight }, mightLeft }) => {
        const roll = [`${needs}+`, ...modifiers.map(({ name }) => name)].join(" ");
        return `${roll}: ${targetMight} to ${mightLeft}`;
      });
    expect(attacks).toEqual(expected);
  });

  test("2 Fate are spent, 1 comes back, and the learner goes first", () => {
    expect(viewOf(learning("fate").session)).toMatchObject({
      fate: { A: 5, B: 6 },
      round: 2,
      step: { kind: "activate", side: "A" },
    });
  });

  test("both games are won", () => {
    expect(learning("winning").events().at(-1)).toMatchObject({ winner: "A", score: { A: 4, B: 3 } });
    expect(learningGrid().events().at(-1)).toMatchObject({ winner: "A", points: { A: 10, B: 9 } });
  });

  test("every roll is scripted", () => {
    for (const { match } of [...MIGHT_LESSONS.map(({ id }) => learning(id)), learningGrid()]) {
      const { record } = match();
      record.entries.forEach((entry, index) => {
        if (entry.kind !== "command") return;
        const loaded = nextDice({ record: { ...record, entries: record.entries.slice(0, index) } });
        expect(loaded.slice(0, entry.faces.length)).toEqual(entry.faces);
      });
    }
  });
});

describe("any reasonable way counts", () => {
  test("a move in two goes", () => {
    const { session, progress } = learning("moving", 1);
    expect(send(session, moveTo(9.5, 15.5))).toBe(true);
    expect(progress().done).toBe(1);
    expect(send(session, moveTo(9.5, 13))).toBe(true);
    expect(progress().done).toBe(2);
  });

  test("the rim of a gold circle", () => {
    for (const [id, task] of [
      ["moving", 1],
      ["cover", 3],
      ["fate", 2],
    ] as const)
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ] as const) {
        const { session, progress } = learning(id, task);
        const { at, radius } = progress().goal!.pointers!(viewOf(session))[0]!;
        send(session, moveTo(at.x + dx * radius, at.y + dy * radius));
        expect(progress().done, `${id} ${dx} ${dy}`).toBe(task + 1);
      }
  });

  test.each<[string, number, Command[]]>([
    ["cover", 3, [moveTo(19, 9)]],
    ["charging", 4, [moveTo(17.5, 14), { kind: "defend" }]],
    ["winning", 2, [{ kind: "reroll", die: 0 }]],
  ])("another answer in %s", (id, task, commands) => {
    const { session, progress, reach } = learning(id, task);
    for (const command of commands) expect(send(session, command)).toBe(true);
    expect(progress().done).toBe(task + 1);
    reach();
  });
});

describe("a wrong move changes nothing, and is explained by its rule", () => {
  test.each<[string, number, Command, RegExp]>([
    ["moving", 0, { kind: "activate", fighter: "a2" }, /^M16: .*needs the other/],
    ["moving", 1, moveTo(9, 22), /^M18: That move would leave too few actions/],
    ["moving", 1, { kind: "end" }, /^M17: .*throw away/],
    ["shooting", 1, { kind: "attack", target: "b1", dice: 2 }, /^M25: .*every die/],
    ["cover", 1, { kind: "attack", target: "b2", dice: 2 }, /^M21: /],
    ["cover", 1, { kind: "attack", target: "b3", dice: 2 }, /^M23: /],
    ["charging", 4, moveTo(17.5, 12.5), /^M33: Defending costs/],
    ["fate", 1, { kind: "raise", die: 0 }, /^M11: Adding 1/],
    ["fate", 4, { kind: "accept" }, /^M12: .*misses/],
    ["winning", 1, { kind: "attack", target: "b1", dice: 1 }, /^M25: /],
    ["winning", 2, { kind: "accept" }, /^M34: /],
    ["winning", 2, { kind: "raise", die: 1 }, /^M34: /],
    ["moving", 5, { kind: "end" }, /finished/],
  ])("%s, task %i: %j", (id, task, command, why) => {
    const { refusalOf, reach } = learning(id, task);
    expect(refusalOf(command)).toMatch(why);
    reach();
  });

  test("a square that scores nothing", () => {
    expect(learningGrid(5).refusalOf({ kind: "move", path: [{ x: 2, y: 7 }] })).toMatch(/^G11: /);
  });

  test("the enemy can't be played for", () => {
    const { session, refusalOf } = learning("moving", 2);
    send(session, { kind: "end" });
    expect(refusalOf({ kind: "activate", fighter: "b2" })).toMatch(/enemy is moving/);
  });
});

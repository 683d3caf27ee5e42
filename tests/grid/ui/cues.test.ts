import { expect, test } from "vitest";
import { SIDES } from "../../../src/base/core/side";
import { openMatch, play } from "../../../src/base/match/match";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { figureOf } from "../../../src/grid/rules/figures";
import { grid } from "../../../src/grid/rules/game";
import type { Command } from "../../../src/grid/rules/types";
import { cuesFrom } from "../../../src/grid/ui/cues";
import { figureName } from "../../../src/grid/words/names";
import { gridGame } from "../files/played";
import { allowed } from "../rules/players";
import { figure, stateAt } from "../rules/position";

const setup = { ...GRID_SETUP, options: { ...GRID_SETUP.options, turnLimit: 10 } };
const commands = [1, 2, 3, 4].flatMap((seed) => {
  const match = gridGame(seed, () => false, setup);
  return match.moments.map(({ entry: { events }, state }, index) => {
    const cues = cuesFrom({ ...match, moments: match.moments.slice(0, index + 1) }, index);
    const motions = cues.flatMap((cue) => ("motion" in cue ? [{ ...cue.motion, delay: cue.delay }] : []));
    return { events, state, motions, sounds: cues.flatMap((cue) => ("sound" in cue ? cue.sound : [])) };
  });
});

test("an attack is a shot from afar, a charge after a move, and otherwise a strike", () => {
  const state = stateAt({ a1: figure([5, 5]), a2: figure([1, 1]), b1: figure([7, 5]), b2: figure([1, 2]) });
  const opening = {
    state: { ...state, step: { kind: "activate", side: "A", left: 2, reply: 1 } },
    events: [],
  } as const;
  const start = openMatch({ ...gridGame(1, () => true).record, opening });
  function heard(figure: string, ...played: Command[]) {
    const match = [{ kind: "activate", figure } as const, ...played].reduce(
      (before, command) => allowed(play(grid, before, command)),
      start,
    );
    return cuesFrom(match, played.length).flatMap((cue) => ("sound" in cue ? cue.sound : []))[1];
  }
  expect(heard("a2", { kind: "attack", target: "b2" })).toBe("strike");
  expect(heard("a1", { kind: "attack", target: "b1" })).toBe("shot");
  expect(heard("a1", { kind: "move", path: [{ x: 6, y: 5 }] }, { kind: "attack", target: "b1" })).toBe(
    "charge",
  );
});

test("the games have every outcome, points and a last turn", () => {
  expect([...new Set(commands.flatMap(({ sounds }) => sounds))]).toEqual(
    expect.arrayContaining(["miss", "hit", "kill", "score", "last-round"]),
  );
});

test("a kill names the slain, and points fly only as they are scored", () => {
  for (const { events, state, motions } of commands) {
    const slain = events.flatMap((event) =>
      event.kind === "attacked" && event.lifeLeft === 0
        ? figureName(figureOf(state, event.attack.target))
        : [],
    );
    expect(motions.filter(({ kind }) => kind === "kill")).toMatchObject(
      slain.map((name) => ({ text: `${name} slain` })),
    );
    const purses = events.flatMap((event) =>
      event.kind === "scored" ? SIDES.flatMap((side) => event.figures[side].map(() => `score-${side}`)) : [],
    );
    expect(motions.flatMap((motion) => (motion.kind === "flight" ? motion.purse : []))).toEqual(purses);
  }
});

test("a turn's banner comes after the score, and says when it is the last", () => {
  for (const { state, motions } of commands.filter(({ events }) => events.at(-1)?.kind === "round-began")) {
    expect(motions.toSorted((a, b) => a.delay - b.delay).at(-1)).toMatchObject({
      text: `Turn ${state.round}`,
      detail: state.round === 10 ? "The last turn" : `First to ${state.options.target} points`,
    });
  }
});

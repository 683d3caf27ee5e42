import { beforeEach, expect, test, vi } from "vitest";
import { must } from "../../../src/base/core/result";
import { diceOf } from "../../../src/base/match/dice";
import { openMatch, play, stateOf } from "../../../src/base/match/match";
import type { GameRecord } from "../../../src/base/match/record";
import { seatsOf } from "../../../src/base/match/seats";
import { nextUndo } from "../../../src/base/match/undo";
import { mightGame } from "../../../src/might";
import { QUICK_SETUP } from "../../../src/might/content/setup";
import { DRAGON_TEMPLE, INVADERS } from "../../../src/might/content/warbands";
import { standing } from "../../../src/might/rules/fighters";
import { might, type Might } from "../../../src/might/rules/game";
import { fateHandicap } from "../../../src/might/rules/options";
import { beginGame, beginQuickGame, playAgain } from "../../../src/might/store/new-game";
import { allowed, PEOPLE } from "../../../src/shared/session/new-game";

const store = vi.hoisted(() => ({ seeds: 0, kept: new Map<string, GameRecord<Might>>() }));

vi.mock("../../../src/shared/storage/identity", () => ({
  freshIdentity: () => ({ id: `game-${++store.seeds}`, seed: store.seeds }),
}));
vi.mock("../../../src/shared/library/games", () => ({
  saveGame: (record: GameRecord<Might>) => store.kept.set(record.id, record),
}));

beforeEach(() => {
  store.seeds = 0;
  store.kept.clear();
});

const recordOf = (id: string) => must(store.kept.get(id), "kept game");

test("a quick game is deployed, has nothing to undo, and never opens with a tie", () => {
  const games = 24;
  for (let n = 0; n < games; n++) {
    const match = openMatch(recordOf(beginQuickGame()));
    const state = stateOf(match);
    expect(state).toMatchObject({
      round: 1,
      step: { kind: "roll-off-due" },
      edges: { A: "south", B: "north" },
    });
    expect(standing(state)).toHaveLength(19);
    expect(nextUndo(match)).toBeNull();
    const rolled = play(might, match, { kind: "roll-off" });
    expect(new Set(rolled.ok ? rolled.value.moments.at(-1)?.entry.faces : []).size).toBe(2);
  }
  expect(store.seeds, "some seeds were passed over").toBeGreaterThan(games);
  expect(store.kept.size).toBe(games);
});

test("the home screen states Quick game's handicap", () => {
  const { side, extra } = fateHandicap(recordOf(beginQuickGame()).setup.options)!;
  expect(mightGame.menu.about).toContain(`${QUICK_SETUP.warbands[side].name}, with ${extra} more Fate`);
});

test("an illegal set-up is refused, and nothing is kept", () => {
  expect(beginGame({ ...QUICK_SETUP, options: { ...QUICK_SETUP.options, rounds: 0 } })).toEqual({
    ok: false,
    refusal: { code: "bad-option", problem: { code: "out-of-bounds", option: "rounds" } },
  });
  expect(store.kept.size).toBe(0);
});

test("a rematch of a quick game is quick, with fresh dice, and may swap the warbands", () => {
  const first = recordOf(beginQuickGame({ ...QUICK_SETUP, players: { A: "North", B: "South" } }));
  const second = recordOf(playAgain(first, { swap: true }));
  expect(second.setup).toEqual({ ...first.setup, warbands: { A: INVADERS, B: DRAGON_TEMPLE } });
  expect(second.dice.seed).not.toBe(first.dice.seed);
  expect(stateOf(openMatch(second)).round).toBe(1);
  expect(store.kept.size).toBe(2);
});

test("a rematch keeps real dice, whoever set the game up", () => {
  const ids = [
    beginQuickGame(QUICK_SETUP, PEOPLE, "real"),
    allowed(beginGame(QUICK_SETUP, PEOPLE, "real")),
    beginQuickGame(),
  ];
  const again = ids.map((id) => recordOf(playAgain(recordOf(id), { swap: false })));
  expect(again.map((record) => diceOf(record).mode)).toEqual(["real", "real", "seeded"]);
});

test("a game that the players set up is played again from the first roll-off", () => {
  beginGame(QUICK_SETUP);
  const rolled = play(might, openMatch(recordOf("game-1")), { kind: "roll-off" });
  if (!rolled.ok) throw new Error(rolled.refusal.code);
  expect(recordOf(playAgain(rolled.value.record, { swap: false }))).toMatchObject({
    id: "game-2",
    setup: QUICK_SETUP,
    entries: [],
  });
});

test.each([false, true])("playing again keeps the seats (swapped: %s)", (swap) => {
  const seats = { A: null, B: "master" } as const;
  const begun = beginGame(QUICK_SETUP, seats);
  const again = [beginQuickGame(QUICK_SETUP, seats), begun.ok ? begun.value : ""].map((id) =>
    recordOf(playAgain(recordOf(id), { swap })),
  );
  expect(again.map(seatsOf)).toEqual([seats, seats]);
  expect(again.map((record) => stateOf(openMatch(record)).round)).toEqual([1, 0]);
});

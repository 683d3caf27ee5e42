import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FACES } from "../../../src/base/core/dice";
import { SIDES } from "../../../src/base/core/side";
import { stateOf, withNextDice } from "../../../src/base/match/match";
import { roundsOf } from "../../../src/base/review/rounds";
import { tailsOf } from "../../../src/base/review/tails";
import { plain } from "../../../src/base/words/phrase";
import { fortuneFigures, fortuneVerdict } from "../../../src/base/words/review/luck";
import { gridReview } from "../../../src/grid/review/review";
import { mightSchemas } from "../../../src/might/files/game";
import { mightReview } from "../../../src/might/review/review";
import { mightStory } from "../../../src/might/review/story";
import type { Might } from "../../../src/might/rules/game";
import { scoreOf } from "../../../src/might/rules/victory";
import { readRecord } from "../../might/files/played";
import { allowed, soldier } from "../../might/rules/position";
import { gridGame, mightGame, opened, played } from "./games";

const DUEL = { a1: soldier(8, [12, 14]), b1: soldier(8, [12, 4]) };

const ROUND = [
  [{ kind: "activate", fighter: "a1" }, 3],
  [{ kind: "attack", target: "b1", dice: 3 }, 4, 6, 2],
  [{ kind: "reroll", die: 2 }, 6],
  [{ kind: "accept" }],
  [{ kind: "end" }],
  [{ kind: "activate", fighter: "b1" }, 1],
  [{ kind: "end" }],
] as const;

describe("luck", () => {
  test("the tails of two dice are those of the 36 ways that they fall", () => {
    const odds = FACES.map((value) => ({ value, chance: 1 / 6 }));
    const { below, above } = tailsOf([4, 6].map((value) => ({ value, odds })));
    expect(below).toBeCloseTo(33 / 36, 12);
    expect(above).toBeCloseTo(6 / 36, 12);
  });

  test("is judged before Fate, and a tied roll-off is nobody's", () => {
    const match = played(
      opened(DUEL, {}),
      ...ROUND,
      [{ kind: "roll-off" }, 2, 2],
      [{ kind: "accept" }],
      [{ kind: "accept" }],
      [{ kind: "roll-off" }, 2, 5],
    );
    const fortune = (rolls: number, got: number, expected: number, chance: number) => ({
      rolls,
      got,
      expected: expect.closeTo(expected, 9) as number,
      chance: expect.closeTo(chance, 9) as number,
    });
    expect(mightReview(match).luck.measures).toEqual([
      { measure: "hits", sides: { A: fortune(3, 2, 1.5, 0.5), B: null } },
      { measure: "actions", sides: { A: fortune(1, 3, 3.5, 0.5), B: fortune(1, 1, 3.5, 1 / 6) } },
      { measure: "roll-offs", sides: { A: fortune(1, 0, 0.5, 0.5), B: fortune(1, 1, 0.5, 0.5) } },
    ]);
  });

  test("six hits from six even chances is called what it is", () => {
    const match = played(
      opened(DUEL, {}),
      [{ kind: "activate", fighter: "a1" }, 6],
      [{ kind: "attack", target: "b1", dice: 6 }, 4, 4, 5, 5, 6, 6],
    );
    const { luck } = mightReview(match);
    const hits = luck.measures[0]!.sides.A!;
    expect(fortuneFigures("hits", hits)).toBe("6 hits from 6 dice, 3.0 expected");
    expect(fortuneVerdict(hits)).toBe("Very lucky: this good in about 1 game in 64");
  });

  test("loaded dice are nobody's luck", () => {
    const match = played(withNextDice(opened(DUEL, {}), [6]), [{ kind: "activate", fighter: "a1" }]);
    expect(mightReview(match)).toMatchObject({ edited: true, luck: { measures: [] } });
  });

  test.each([
    ["Might", (seed: number) => mightReview(mightGame(seed)), 3],
    ["grid", (seed: number) => gridReview(gridGame(seed)), 2],
  ])("averages out over seeded %s games", (_, reviewOf, kinds) => {
    const games = Array.from({ length: 30 }, (_each, seed) => reviewOf(seed).luck);
    const measures = games.flatMap((luck) => luck.measures);
    const names = new Set(measures.map(({ measure }) => measure));
    expect(names.size).toBe(kinds);
    for (const name of names) {
      for (const side of SIDES) {
        const swings = measures
          .flatMap(({ measure, sides }) => (measure === name ? (sides[side] ?? []) : []))
          .map(({ got, expected }) => got - expected);
        const sum = swings.reduce((total, swing) => total + swing, 0);
        expect(Math.abs(sum), `${name} of ${side}`).toBeLessThan(3 * Math.hypot(...swings));
      }
    }
  });
});

describe("rounds", () => {
  const scene = { fate: { A: 2, B: 0 }, options: { fateVp: 1, killVp: 10, rounds: 3 } };

  test("Fate from a shrine belongs to the round that it opens", () => {
    expect(mightReview(played(opened(DUEL, scene), ...ROUND)).rounds).toEqual([
      { number: 1, from: 0, score: { A: 1, B: 0 } },
      { number: 2, from: 7, score: { A: 2, B: 0 } },
    ]);
  });

  test("rounds that are skipped at one stroke each have their score", () => {
    const match = played(opened({ ...DUEL, b1: soldier(0, [12, 4]) }, scene), [{ kind: "finish" }]);
    expect(mightReview(match).rounds.map(({ score }) => score.A)).toEqual([12, 13, 14]);
  });

  test("a round is told in brief", () => {
    const match = played(opened(DUEL, scene), ...ROUND);
    const { brief } = mightStory(roundsOf(match)[0]!.events, stateOf(match));
    expect(brief.map(plain)).toEqual([
      "a1 hits b1, whose Might drops from 8 to 4.",
      expect.stringMatching(/^Fate spent: 1 by /),
    ]);
  });

  test("a secret mission scores only once it is known, and then in the round that earned it", () => {
    // B's Claim LZ is still secret, and has scored 2 VP.
    const saved = readFileSync(new URL("../../saves/secrets-1.json", import.meta.url), "utf8");
    const match = allowed(readRecord(mightSchemas, saved));
    const scores = (game: Match<Might>) => mightReview(game).rounds.map(({ score }) => score.B);
    expect(scores(match)).toEqual([0, 0, 0, 0]);
    const ended = played(match, [{ kind: "concede", side: "A" }]);
    expect(scores(ended)).toEqual([0, 1, 2, scoreOf(stateOf(ended)).B]);
  });

  test("a grid game's turns hold the points that were announced", () => {
    const match = gridGame(1);
    const announced = match.moments
      .flatMap(({ entry }) => entry.events)
      .flatMap((event) => (event.kind === "scored" ? [event.points] : []));
    expect(announced.length).toBeGreaterThan(2);
    expect(
      gridReview(match)
        .rounds.slice(1, announced.length + 1)
        .map(({ score }) => score),
    ).toEqual(announced);
  });
});

// Where a figure is asserted, the position is the game's last activation, so that the rules give it and not the weights.
import { sum } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { FACES } from "../../../src/base/core/dice";
import { playerOf } from "../../../src/base/core/judge";
import { perSide, SIDES } from "../../../src/base/core/side";
import { branch } from "../../../src/base/match/branch";
import { play, stateOf, withNextDice, type Match } from "../../../src/base/match/match";
import { undo } from "../../../src/base/match/undo";
import { analyse, analysing } from "../../../src/base/review/analyse";
import type { Coach } from "../../../src/base/review/coach";
import { costliestFirst } from "../../../src/base/review/grade";
import { chancesOf, graphOf } from "../../../src/base/review/graph";
import { decisionEnd, stateAt, type Coached } from "../../../src/base/review/turns";
import { bestPlay, retryOf, verdictOn, warningOf } from "../../../src/base/review/verdict";
import { plain } from "../../../src/base/words/phrase";
import { gridCoach } from "../../../src/grid/review/coach";
import { mightCoach } from "../../../src/might/review/coach";
import { might, type Might } from "../../../src/might/rules/game";
import { playedOut, playedTo } from "../../bench/coach/games";
import { allowed, soldier, type Scene } from "../../might/rules/position";
import { GRID_SKIRMISH, gridGame, mightGame, opened, played, SKIRMISH } from "./games";

/** A is a point behind, and has the last activation. Each die kills on a 2+. */
const LAST = opened(
  { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 4], { activated: true }) },
  { round: 4, fate: { A: 0, B: 1 } },
);
const ACTIVATE = { kind: "activate", fighter: "a1" } as const;
const END = [{ kind: "end" }] as const;
const shot = (...faces: number[]) =>
  [{ kind: "attack", target: "b1", dice: faces.length }, ...faces] as const;
const ROLLED = played(LAST, [ACTIVATE, 2]);
const shooting = (...faces: number[]) => played(ROLLED, shot(...faces), [{ kind: "accept" }], END);

const DUEL = { a1: soldier(8, [12, 14]), a2: soldier(4, [4, 20]), b1: soldier(8, [12, 4]) };

describe("a decision", () => {
  test("that throws away a likely win costs those odds, and says why", () => {
    const { loss, mistakes, turningPoint } = analyse(mightCoach, played(ROLLED, END));
    expect(loss.A).toBeCloseTo(35 / 36, 1);
    expect(loss.B).toBe(0);
    expect(turningPoint).toBe(0);
    expect(mistakes.A).toMatchObject([{ at: 1, grade: "blunder", better: { unit: "a1", target: "b1" } }]);
    expect(plain(mistakes.A[0]!.played.words)).toBe("a1: stop where it stands.");
    expect(plain(mistakes.A[0]!.reason)).toBe("b1 had Might 1 and was in range: 97% for 2 VP.");
  });

  test("that the app made unasked is nobody's fault", () => {
    const { loss, mistakes } = analyse(mightCoach, allowed(play(might, ROLLED, END[0], true)));
    expect([loss.A, mistakes.A]).toEqual([0, []]);
  });

  test("is judged alike however its dice fall, and the dice take the blame", () => {
    const [hit, missed] = [analyse(mightCoach, shooting(5, 4)), analyse(mightCoach, shooting(1, 1))];
    expect([hit.loss, missed.loss]).toEqual([perSide(() => 0), perSide(() => 0)]);
    expect(hit.swings[0]!.dice - missed.swings[0]!.dice).toBeCloseTo(1, 9);
    expect(hit.swings[0]!.decision).toBeCloseTo(missed.swings[0]!.decision, 9);
    expect(hit.stops[0]!.kills).toEqual([{ unit: "b1", side: "B" }]);
    expect(plain(missed.account!.words)).toMatch(/^The dice .*won it for Warband \(\w+\)\./);
  });

  test("that wins by luck is still a mistake", () => {
    expect(verdictOn(mightCoach, shooting(6), 0)).toMatchObject({
      grade: "blunder",
      cost: { chance: expect.closeTo(35 / 36 - 5 / 6, 1) as number },
    });
  });

  test("to keep the Fate that would have won is a mistake", () => {
    const start = opened(
      { a1: soldier(1, [12, 14]), b1: soldier(1, [12, 4], { activated: true }) },
      { round: 4, fate: { A: 1, B: 1 } },
    );
    const verdict = verdictOn(
      mightCoach,
      played(start, [ACTIVATE, 1], shot(3), [{ kind: "accept" }], END),
      2,
    )!;
    expect(verdict.better?.commands).toEqual([{ kind: "raise", die: 0 }, { kind: "accept" }]);
    expect(plain(verdict.reason)).toBe("Spending 1 Fate would have killed b1, for 2 VP.");
  });

  test("in a game that is already lost is ranked by its points", () => {
    const lost = opened(
      { a1: soldier(8, [12, 14]), b1: soldier(1, [12, 4], { activated: true }) },
      { round: 4, fate: { A: 0, B: 20 } },
    );
    const { loss, mistakes } = analyse(mightCoach, played(lost, [ACTIVATE, 2], END));
    expect(loss.A).toBe(0);
    expect(mistakes.A).toMatchObject([{ price: "about 2 VP" }]);
    const costs = [
      { chance: 0, margin: 1.5 },
      { chance: 0.001, margin: 6 },
      { chance: 0.08, margin: 0.5 },
    ];
    expect(costs.toSorted(costliestFirst)).toEqual(costs.toReversed());
  });

  test("costs less if the scorer sees no fault in it, and no more than half as much again if it sees a huge one", () => {
    const costIf = (scorersPrice: Coach<Might>["scorersPrice"]) =>
      verdictOn({ ...mightCoach, scorersPrice }, shooting(6), 1)!.cost;
    const doubted = (points: number) =>
      costIf((_, [first]) => (first?.kind === "attack" ? first.dice : 0) * points);
    const alone = costIf(() => null);
    expect(costIf(mightCoach.scorersPrice).chance).toBeCloseTo(alone.chance, 2);
    expect(doubted(-1).chance).toBeLessThan(0.6 * alone.chance);
    expect(doubted(-1).chance).toBeGreaterThan(0);
    expect(doubted(100).chance).toBeCloseTo(1.5 * alone.chance, 2);
  });

  test("that was undone is forgotten", () => {
    const strayed = played(ROLLED, [{ kind: "move", path: [{ x: 12, y: 18 }] }]);
    const mended = played(undo(strayed), shot(5, 4), [{ kind: "accept" }], END);
    expect(analyse(mightCoach, mended)).toEqual(analyse(mightCoach, shooting(5, 4)));
  });

  test("of Master's loses nothing, in either game", () => {
    function lossIn<G extends Coached>(coach: Coach<G>, from: Match<G>) {
      const masters = perSide(() => playerOf(coach.judge));
      const { loss, mistakes } = analyse(coach, playedOut(coach.game, from, masters, 1));
      return { loss, mistakes };
    }
    const none = { loss: perSide(() => 0), mistakes: perSide(() => []) };
    expect(lossIn(mightCoach, opened(DUEL, { round: 4, fate: { A: 3, B: 3 } }))).toEqual(none);
    const game = gridGame(1, GRID_SKIRMISH);
    const begun = game.moments.find(({ state }) => state.round === 1)!.state;
    const record = { ...game.record, opening: { state: begun, events: [] }, entries: [] };
    expect(lossIn(gridCoach, { record, moments: [] })).toEqual(none);
  });
});

describe("a second try", () => {
  const original = analyse(mightCoach, shooting(1)).mistakes.A[0]!;
  const again = branch(shooting(1), original.at, { id: "again", seed: 2 });

  test.each([
    [
      "better",
      "Better than in the game, and as good as Master's play.",
      [shot(1, 1), [{ kind: "accept" }], END],
    ],
    ["same", "About the same as in the game: it gives away", [shot(6), [{ kind: "accept" }], END]],
    ["worse", "Worse than in the game: it gives away", [END]],
  ] as const)("can be %s, whatever it rolls", (compared, words, steps) => {
    const retry = retryOf(mightCoach, played(again, ...steps), original)!;
    expect(retry.compared).toBe(compared);
    expect(plain(retry.words)).toContain(words);
  });

  test("is not judged before it is made, and is over when its activation is", () => {
    expect(retryOf(mightCoach, again, original)).toBeNull();
    expect(decisionEnd(mightCoach, played(again, shot(1)), original.at)).toBeNull();
    expect(decisionEnd(mightCoach, shooting(1), original.at)).toBe(4);
  });
});

test("the tutor warns of a blunder, and of nothing else", () => {
  const view = stateOf(ROLLED);
  const warning = warningOf(mightCoach, view, "A", END)!;
  expect(plain(warning.reason)).toBe("b1 has Might 1 and is in range: 97% for 2 VP.");
  expect(warningOf(mightCoach, view, "A", bestPlay(mightCoach, view, "A")!.commands)).toBeNull();
  expect(warningOf(mightCoach, view, "A", [{ kind: "concede", side: "A" }])).toBeNull();
  expect(warningOf(mightCoach, view, "B", END)).toBeNull();
});

describe("a whole game", () => {
  function checked<G extends Coached>(coach: Coach<G>, match: Match<G>) {
    const steps = [...analysing(coach, match)];
    const { stops, swings, loss, mistakes, account } = steps.at(-1)!;
    expect(steps[0]).toMatchObject({ stops, swings: [], account: null });
    expect(JSON.parse(JSON.stringify(mistakes))).toEqual(mistakes);
    expect(chancesOf(graphOf(coach, match))).toHaveLength(
      match.moments.filter(({ entry }) => entry.command.kind === "activate").length,
    );
    const winner = coach.winner(stateOf(match));
    expect(stops.at(-1)!.chance).toBe(winner === "draw" ? 0.5 : Number(winner === "A"));
    for (const [n, { dice, decision }] of swings.entries())
      expect(dice + decision).toBeCloseTo(stops[n + 1]!.chance - stops[n]!.chance, 9);
    expect(0.5 + sum(Object.values({ ...account!.causes }))).toBeCloseTo(stops.at(-1)!.chance, 9);
    expect(mistakes.A.length + mistakes.B.length).toBeGreaterThan(0);
    for (const side of SIDES) {
      expect(sum(swings.map((swing) => swing.loss[side]))).toBeCloseTo(loss[side], 9);
      expect(mistakes[side].length).toBeLessThanOrEqual(3);
      for (const { at, better, reason } of mistakes[side]) {
        expect(coach.game.pending(stateAt(match, at)).side).toBe(side);
        // It throws unless the better play is legal where the second try would begin.
        playedTo(coach.game, branch(match, at, { id: "again", seed: 1 }), better!.commands);
        expect(plain(reason)).toMatch(/\w.*\.$/);
      }
    }
  }

  test("of Might adds up", () => checked(mightCoach, mightGame(3, SKIRMISH)));
  test("on the grid adds up", () => checked(gridCoach, gridGame(3, GRID_SKIRMISH)));
});

test("an action die's luck averages nothing", () => {
  const start = opened(DUEL, {});
  const luck = FACES.map((face) => {
    const after = stateOf(played(start, [ACTIVATE, face]));
    return mightCoach.luckOf({ before: stateOf(start), command: ACTIVATE, faces: [face], after, side: "A" });
  });
  expect(sum(luck)).toBeCloseTo(0, 9);
  expect(luck[5]).not.toBe(luck[0]);
});

describe("what is not play", () => {
  test("a concession is nobody's mistake, and is told apart", () => {
    const { loss, account, stops } = analyse(mightCoach, played(LAST, [{ kind: "concede", side: "A" }]));
    expect(loss).toEqual({ A: 0, B: 0 });
    expect(account!.causes.other).toBeCloseTo(-stops[0]!.chance, 9);
    expect(plain(account!.words)).toMatch(/conceded with a chance of [<>]?\d+%\.$/);
  });

  test("an edit has a stop of its own, and kills nobody", () => {
    const edited = played(ROLLED, [{ kind: "edit", edit: { kind: "health", unit: "b1", value: 0 } }], END);
    const { stops, swings } = analyse(mightCoach, edited);
    expect(stops.map(({ kind }) => kind)).toEqual(["activation", "edit", "other", "end"]);
    expect(stops.flatMap(({ kills }) => kills)).toEqual([]);
    expect(swings[1]).toMatchObject({ change: 1, dice: 0, decision: 0 });
  });

  test("loaded dice are not luck", () => {
    const loaded = allowed(play(might, withNextDice(ROLLED, [1, 1]), shot(1, 1)[0]));
    const { causes } = analyse(mightCoach, played(loaded, [{ kind: "accept" }], END)).account!;
    expect(causes.other).toBeCloseTo(-35 / 36, 9);
  });
});

describe("secret missions", () => {
  const secret = (A: Scene["missions"] & object): Match<Might> =>
    played(opened(DUEL, { options: { missions: "competitive" }, missions: A }), [ACTIVATE, 4], END);
  const one = secret({
    A: [{ name: "no-quarter" }, { name: "hold-out" }],
    B: [{ name: "looters" }, { name: "hold-out" }],
  });
  const other = secret({
    A: [{ name: "looters" }, { name: "assassination" }],
    B: [{ name: "no-quarter" }, { name: "looters" }],
  });

  test("leave no trace in the graph, the swings or the mistakes while they stand", () => {
    const shown = (match: Match<Might>) => {
      const { stops, swings, mistakes, withheld } = analyse(mightCoach, match);
      return { stops, swings, mistakes, withheld };
    };
    expect(shown(one)).toEqual(shown(other));
    expect(shown(one)).toMatchObject({ withheld: true, mistakes: { A: [], B: [] } });
  });

  test("of the enemy have no bearing on a decision", () => {
    const third = secret({
      A: [{ name: "no-quarter" }, { name: "hold-out" }],
      B: [{ name: "no-quarter" }, { name: "assassination" }],
    });
    expect(verdictOn(mightCoach, third, 0)).toEqual(verdictOn(mightCoach, one, 0));
  });

  test("count once the game is over", () => {
    const ended = (match: Match<Might>) =>
      analyse(mightCoach, played(match, [{ kind: "concede", side: "A" }]));
    expect(ended(one).withheld).toBe(false);
    expect(ended(one).stops[0]!.chance).not.toBe(ended(other).stops[0]!.chance);
  });
});

import "../../shared/storage/storage";
import { uniq } from "es-toolkit";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chanceOfPlan } from "../../../src/base/core/plan";
import { play, signed, stateOf, withNextDice, type Match } from "../../../src/base/match/match";
import { analyse } from "../../../src/base/review/analyse";
import { plain } from "../../../src/base/words/phrase";
import { mightJudge } from "../../../src/might/bots/master/master";
import { READY_PUZZLES } from "../../../src/might/content/puzzles/puzzles";
import { brokenInvariant } from "../../../src/might/files/invariants";
import { mistakeFile, openMistake } from "../../../src/might/files/mistake";
import { mightCoach } from "../../../src/might/review/coach";
import type { Command } from "../../../src/might/rules/command";
import { might, type Might } from "../../../src/might/rules/game";
import { keepMistakes } from "../../../src/might/store/puzzles/keep";
import { lookUp, markingOf, puzzleFrom, PUZZLES } from "../../../src/might/store/puzzles/puzzles";
import { startAt } from "../../../src/might/store/puzzles/start";
import type { Counsel } from "../../../src/shared/session/question";
import { forgetMistake, useProgress } from "../../../src/shared/storage/progress";
import { IDEAS } from "../../../training/puzzles/ideas";
import { lineOf } from "../../../training/puzzles/lines";
import { allowed, setupOf, soldier, stateAt } from "../rules/position";

const weigh: Counsel<Might>["weigh"] = ({ view, side, plans }) =>
  Promise.resolve(plans.map((plan) => chanceOfPlan(might, mightJudge, view, side, plan)));

/** Every die shows the face. */
function played(start: Match<Might>, commands: readonly Command[], face: number): Match<Might> {
  const loaded = withNextDice(start, Array<number>(20).fill(face));
  return commands.reduce((match, command) => allowed(play(might, match, command)), loaded);
}

describe("the ready-made puzzles", () => {
  test("are thirty, distinct and varied", () => {
    expect(uniq(PUZZLES.map(({ id }) => id))).toHaveLength(30);
    expect(uniq(PUZZLES.map(({ title }) => title))).toHaveLength(30);
    expect(uniq(READY_PUZZLES.map(({ idea }) => idea)).length).toBeGreaterThanOrEqual(8);
  });

  test.each(PUZZLES)("$number is sound, and its answer solves it however the dice fall", async (puzzle) => {
    expect(brokenInvariant(puzzle.start.record.opening.state, [])).toBeNull();
    for (const face of [1, 6]) {
      const marking = await markingOf(puzzle, played(puzzle.start, puzzle.answer, face), weigh);
      expect(marking).toEqual({ solved: true, shortfall: 0 });
    }
  });

  test("give reasons that the rules still bear out, and that their rivals lack", () => {
    for (const [index, { idea, answer, reason, rivals }] of READY_PUZZLES.entries()) {
      const { state } = PUZZLES[index]!.start.record.opening;
      const points = IDEAS.find(({ name }) => name === idea)!.pointsOf(state, lineOf(state, answer, 0));
      const told = points.find(({ words }) =>
        JSON.stringify(reason).endsWith(JSON.stringify(words).slice(1)),
      );
      expect(told?.isIn(lineOf(state, rivals.next, 0)), `puzzle ${index + 1}`).toBe(false);
    }
  });

  test.each(["obvious", "next"] as const)("are not solved by the %s plan, even with sixes", async (rival) => {
    const markings = PUZZLES.map((puzzle, index) =>
      markingOf(puzzle, played(puzzle.start, READY_PUZZLES[index]!.rivals[rival], 6), weigh),
    );
    expect((await Promise.all(markings)).findIndex(({ solved }) => solved)).toBe(-1);
  });

  test("lead on to the next that is unsolved, round to the first", () => {
    const ids = PUZZLES.map(({ id }) => id);
    const nextAfter = (id: string, solved: string[]): number | null | undefined =>
      lookUp(id, { mistakes: [], solved: new Set(solved) }).next?.number;
    expect(nextAfter(ids[0]!, [ids[1]!])).toBe(3);
    expect(nextAfter(ids[29]!, [])).toBe(1);
    expect(nextAfter(ids[4]!, ids)).toBeUndefined();
  });
});

describe("a player's own mistake", () => {
  const SAMPLE = JSON.parse(
    readFileSync(new URL("../../saves/mistake-1.json", import.meta.url), "utf8"),
  ) as object;
  const SHOOT: Command = { kind: "attack", target: "b1", dice: 5 };

  /** In the game's last activation, a point behind, it ends without shooting. */
  function thrownAway(): Match<Might> {
    const cast = {
      a1: soldier(5, [12, 20]),
      b1: soldier(3, [12, 10], { activated: true }),
      b2: soldier(5, [2, 2], { activated: true }),
    };
    const state = stateAt(cast, { round: 4, fate: { A: 0, B: 1 } });
    const fighters = state.fighters.map((each) => ({ ...each, photo: "data:image/png;base64,AAAA" }));
    return played(
      startAt(setupOf(), { ...state, fighters }),
      [{ kind: "activate", fighter: "a1" }, { kind: "end" }],
      5,
    );
  }

  function keptFrom(match: Match<Might>, analysis = analyse(mightCoach, match)) {
    for (const { id } of useProgress.getState().mistakes) forgetMistake(id);
    keepMistakes(match, analysis);
    keepMistakes(match, analysis);
    return useProgress.getState().mistakes;
  }

  test("is kept once, without photos, and is solved by the better plan alone", async () => {
    const kept = keptFrom(thrownAway());
    expect(kept).toHaveLength(1);
    expect(JSON.stringify(kept)).not.toContain("data:image");
    const puzzle = allowed(puzzleFrom(kept[0]!));
    expect([puzzle.title, plain(puzzle.reason).includes("b1")]).toEqual(["a1, last round", true]);
    const solves = async (plan: readonly Command[], face: number): Promise<boolean> =>
      (await markingOf(puzzle, played(puzzle.start, plan, face), weigh)).solved;
    expect(await solves(puzzle.answer, 1)).toBe(true);
    expect(await solves([{ kind: "end" }], 6)).toBe(false);
    expect(await solves([{ ...SHOOT, dice: 3 }, { kind: "accept" }], 6)).toBe(false);
  });

  test("is not kept if the computer made it, or while its game goes on", () => {
    const match = thrownAway();
    expect(keptFrom(signed(match, { computer: "A" }))).toEqual([]);
    const open = { ...stateOf(match), step: { kind: "roll-off-due" } } as const;
    const unfinished = {
      ...match,
      moments: match.moments.with(-1, { ...match.moments.at(-1)!, state: open }),
    };
    expect(keptFrom(unfinished, analyse(mightCoach, match))).toEqual([]);
  });

  test("the version 1 sample is read, and is what is written", () => {
    expect(mistakeFile(allowed(openMistake(SAMPLE)))).toMatchObject(SAMPLE);
  });

  test.each([
    [{ version: 2 }, "format version 2"],
    [{ answer: [] }, "answer is under the minimum"],
    [{ answer: [SHOOT, SHOOT] }, "its answer can't be played"],
    [{ answer: [{ ...SHOOT, target: "nobody" }] }, "its answer can't be played"],
    [{ reason: [7] }, "reason.0"],
    [{ record: null }, "not a saved game"],
  ])("with %j it is refused, with the cause", (damage, cause) => {
    const opened = openMistake({ ...SAMPLE, ...damage });
    expect(!opened.ok && opened.refusal.message).toContain(cause);
  });
});

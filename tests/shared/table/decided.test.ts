import { expect, test } from "vitest";
import type { Match } from "../../../src/base/match/match";
import { decisionEnd, playerAt, type Coached, type Turns } from "../../../src/base/review/turns";
import { gridTurns } from "../../../src/grid/review/turns";
import { mightTurns } from "../../../src/might/review/turns";
import { matchAt } from "../../../src/shared/session/timeline";
import { isDecided } from "../../../src/shared/table/attempt/decided";
import { gridGame, mightGame } from "../../base/review/games";

function expectAgreement<G extends Coached>(turns: Turns<G>, match: Match<G>) {
  const starts = [...match.moments.keys()].filter((at) => playerAt(turns, match, at));
  expect(starts.length).toBeGreaterThan(20);
  for (const from of starts) {
    const start = matchAt(match, from);
    let to = from;
    while (to < match.moments.length && !isDecided(turns.game, start, matchAt(match, to))) to++;
    expect(to, `from ${from}`).toBe(decisionEnd(turns, match, from));
  }
}

test("a try stops where the coach stops judging it, in both games", () => {
  expectAgreement(mightTurns, mightGame(1));
  expectAgreement(gridTurns, gridGame(1));
});

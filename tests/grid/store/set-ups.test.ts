// Whatever set-up accepts must play, however it is begun.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { must } from "../../../src/base/core/result";
import { verify } from "../../../src/base/files/verify";
import { diceOf } from "../../../src/base/match/dice";
import { openMatch, play, stateOf, type Match } from "../../../src/base/match/match";
import type { GameRecord } from "../../../src/base/match/record";
import { seatsOf } from "../../../src/base/match/seats";
import { standardMap } from "../../../src/grid/content/maps";
import { deploymentFor } from "../../../src/grid/content/placing";
import { grid, type Grid } from "../../../src/grid/rules/game";
import { deploymentSquares, MAX_SIZE, MIN_SIZE } from "../../../src/grid/rules/map";
import { isSame } from "../../../src/grid/rules/square";
import { setupRefusals } from "../../../src/grid/rules/start";
import type { Setup } from "../../../src/grid/rules/types";
import {
  beginGridGame,
  beginQuickGridGame,
  playGridAgain,
  restartGridGame,
} from "../../../src/grid/store/new-game";
import { allowed } from "../../../src/shared/session/new-game";

const store = vi.hoisted(() => ({ seeds: 0, kept: new Map<string, GameRecord<Grid>>() }));

vi.mock("../../../src/shared/storage/identity", () => ({
  freshIdentity: () => ({ id: `game-${++store.seeds}`, seed: store.seeds }),
}));
vi.mock("../../../src/shared/library/games", () => ({
  saveGame: (record: GameRecord<Grid>) => store.kept.set(record.id, record),
}));

const opened = (id: string) => openMatch(must(store.kept.get(id), "kept game"));

function deployed(match: Match<Grid>): Match<Grid> {
  const state = stateOf(match);
  if (state.step.kind !== "deploy") return match;
  const places = deploymentFor(state, state.step.side, seededRandom(1));
  const placed = allowed(play(grid, match, { kind: "deploy", places }));
  return deployed(allowed(play(grid, placed, { kind: "confirm-deployment" })));
}

const stat = fc.integer({ min: 1, max: 99 });
const figure = fc.record(
  { name: fc.string(), speed: fc.nat(99), range: stat, attack: fc.nat(99), defence: fc.nat(99), life: stat },
  { noNullPrototype: true },
);
/** How many squares of its rows a force leaves empty. */
const side = fc.record({ figure, spare: fc.oneof(fc.constant(0), fc.nat(40)) });

const accepted = fc
  .record({
    A: side,
    B: side,
    size: fc.integer({ min: MIN_SIZE, max: MAX_SIZE }),
    blocked: fc.uniqueArray(fc.nat(MIN_SIZE - 1)),
    options: fc.record({ hitAndRun: fc.boolean(), target: stat, turnLimit: stat }, { noNullPrototype: true }),
  })
  .map(({ size, blocked, options, ...sides }): Setup => {
    const standard = standardMap(size);
    const walls = blocked
      .map((x) => ({ x, y: 0 }))
      .filter((wall) => !standard.walls.some((each) => isSame(each, wall)));
    const map = { ...standard, walls: [...standard.walls, ...walls] };
    const force = (name: "A" | "B") => {
      const length = Math.max(1, deploymentSquares(map, name).length - sides[name].spare);
      return { name, figures: Array.from({ length }, () => sides[name].figure) };
    };
    return { options, map, players: { A: "North", B: "South" }, forces: { A: force("A"), B: force("B") } };
  })
  .filter((setup) => setupRefusals(setup).length === 0);

/** Each player's force and level. */
function pairings({ record }: Match<Grid>) {
  const { players, forces } = record.setup;
  const seats = seatsOf(record);
  return { [players.A]: [forces.A.name, seats.A], [players.B]: [forces.B.name, seats.B] };
}

test("any accepted grid set-up can be begun, restarted and played again from either side", () => {
  const level = fc.constantFrom(null, "novice" as const, "master" as const);
  const dice = fc.constantFrom("seeded" as const, "real" as const);
  const property = fc.property(accepted, level, level, dice, fc.boolean(), (setup, A, B, mode, quick) => {
    const id = quick
      ? beginQuickGridGame(setup, { A, B }, mode)
      : allowed(beginGridGame(setup, { A, B }, mode));
    const first = deployed(opened(id));
    const restarted = opened(restartGridGame(allowed(play(grid, first, { kind: "roll-off" }))));
    expect(stateOf(restarted)).toEqual(stateOf(first));
    expect(pairings(restarted)).toEqual(pairings(first));
    expect(verify(grid, restarted.record)).toBeNull();

    const rematch = opened(playGridAgain(restarted.record, { swap: false }));
    const swapped = opened(playGridAgain(restarted.record, { swap: true }));
    expect(pairings(rematch)).toEqual(pairings(first));
    expect(pairings(swapped)).toEqual({ North: ["B", A], South: ["A", B] });
    for (const begun of [restarted, rematch, swapped]) {
      expect(diceOf(begun.record).mode).toBe(mode);
      expect(diceOf(begun.record).seed).not.toBe(diceOf(first.record).seed);
      expect(stateOf(deployed(begun)).step.kind).toBe("roll-off-due");
    }
  });
  fc.assert(property, { seed: 14, numRuns: 40, endOnFailure: true });
}, 120_000);

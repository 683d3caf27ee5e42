import fc from "fast-check";
import { expect, test } from "vitest";
import { FACES, pick, scriptedDice, seededRandom } from "../../../src/base/core/dice";
import { plain } from "../../../src/base/words/phrase";
import { standardMap } from "../../../src/grid/content/maps";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { turnOf } from "../../../src/grid/rules/activation";
import { attacksOpen, oddsOf } from "../../../src/grid/rules/attack";
import { figureOf, standing } from "../../../src/grid/rules/figures";
import { apply, grid } from "../../../src/grid/rules/game";
import { canEnter, indexOf, squaresOf } from "../../../src/grid/rules/map";
import { movesOpen, planMove } from "../../../src/grid/rules/movement";
import { sightingOf } from "../../../src/grid/rules/sight";
import { around, isSame, type Square } from "../../../src/grid/rules/square";
import type { Command, Standing, State } from "../../../src/grid/rules/types";
import { explain } from "../../../src/grid/words/refusals";
import { acting } from "./game";
import { allowed, playOut, randomPlayer } from "./players";
import { figure, type XY } from "./position";

const SIZE = 7;
const SQUARES = Array.from({ length: SIZE * SIZE }, (_, n): XY => [n % SIZE, Math.floor(n / SIZE)]);
const between = (min: number, max: number) => fc.integer({ min, max });
const stats = fc.record({
  speed: between(0, 3),
  range: between(1, 6),
  attack: between(0, 6),
  defence: between(0, 4),
  life: between(1, 8),
});

/** A crowded board on which a1 is active. */
const crowded = fc
  .tuple(fc.shuffledSubarray(SQUARES, { minLength: 24 }), between(0, 12), stats, stats, fc.boolean())
  .map(([squares, walls, ours, theirs, hitAndRun]) => {
    const cast = Object.fromEntries(
      ["a1", "a2", "b1", "b2", "b3"].map((id, n) => [id, figure(squares[n]!, n < 2 ? ours : theirs)]),
    );
    return acting(cast, {
      objectives: squares.slice(5, 7),
      cover: squares.slice(7, 11),
      walls: squares.slice(11, 11 + walls),
      options: { size: SIZE, hitAndRun },
    }).state;
  });

/** G9 by separating axes, in half squares: it shares nothing with the engine's walk along the line. */
function oracle(state: State, viewer: Standing, target: Standing) {
  const [from, to] = [viewer.at, target.at];
  const spanned = (n: number, a: number, b: number) => n >= Math.min(a, b) && n <= Math.max(a, b);
  const corners = ({ x, y }: Square) =>
    spanned(x, from.x, to.x) && spanned(y, from.y, to.y)
      ? [
          [x, y],
          [x + 1, y],
          [x, y + 1],
          [x + 1, y + 1],
        ].map(([cx = 0, cy = 0]) => ({
          key: `${cx},${cy}`,
          side: Math.sign(
            (2 * (cx - from.x) - 1) * (to.y - from.y) - (2 * (cy - from.y) - 1) * (to.x - from.x),
          ),
        }))
      : [];
  const crossed = (square: Square) =>
    [1, -1].every((way) => corners(square).some(({ side }) => side === way));
  const { walls, cover, objectives } = state.map;
  const touched = walls
    .flatMap(corners)
    .filter(({ side }) => side === 0)
    .map(({ key }) => key);
  if (walls.some(crossed) || new Set(touched).size < touched.length) return "hidden";
  const screens = [...cover, ...objectives, ...standing(state).map(({ at }) => at)].filter(
    (square) => !isSame(square, from) && !isSame(square, to),
  );
  return touched.length > 0 || screens.some(crossed) || cover.some((square) => isSame(square, to))
    ? "obscured"
    : "clear";
}

test("sight agrees with an independent oracle, and hiding is mutual", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(crowded, (state) => {
      for (const viewer of standing(state))
        for (const target of standing(state).filter((each) => each !== viewer)) {
          const { sight } = sightingOf(state, viewer, target);
          seen.add(sight);
          expect(sight).toBe(oracle(state, viewer, target));
          expect(sightingOf(state, target, viewer).sight === "hidden").toBe(sight === "hidden");
        }
    }),
    { numRuns: 200 },
  );
  expect(seen.size).toBe(3);
});

function everyPath(from: Square, steps: number): Square[][] {
  if (steps === 0) return [];
  return around(from).flatMap((to) => [[to], ...everyPath(to, steps - 1).map((rest) => [to, ...rest])]);
}

test("the moves on offer reach what any path can, and keep the attack wherever any path does", () => {
  fc.assert(
    fc.property(crowded, fc.boolean(), (state, attacked) => {
      const fresh = allowed(turnOf(state));
      const turn = { ...fresh, activation: { ...fresh.activation, attacked } };
      const forfeits = new Map<number, boolean>();
      for (const path of everyPath(turn.figure.at, turn.figure.speed)) {
        const plan = planMove(state, turn, path);
        if (!plan.ok || isSame(path.at(-1)!, turn.figure.at)) continue;
        const index = indexOf(state.map, path.at(-1)!);
        forfeits.set(index, plan.value.forfeits && (forfeits.get(index) ?? true));
      }
      const offered = movesOpen(state, turn);
      expect(offered).toHaveLength(forfeits.size);
      expect(
        new Map(offered.map((move) => [indexOf(state.map, move.turn.figure.at), move.forfeits])),
      ).toEqual(forfeits);
    }),
  );
});

test("the odds equal all 36 rolls through the engine", () => {
  let attacks = 0;
  fc.assert(
    fc.property(crowded, (state) => {
      for (const attack of attacksOpen(state, allowed(turnOf(state)))) {
        const { target } = attack;
        const rolls = new Map<number, number>();
        for (const faces of FACES.flatMap((one) => FACES.map((other) => [one, other]))) {
          const after = allowed(apply(state, { kind: "attack", target }, scriptedDice(faces))).state;
          const lost = figureOf(state, target).life - figureOf(after, target).life;
          rolls.set(lost, (rolls.get(lost) ?? 0) + 1);
        }
        expect(new Map(oddsOf(attack).map(({ damage, chance }) => [damage, chance]))).toEqual(
          new Map([...rolls].map(([lost, times]) => [lost, times / 36])),
        );
        attacks++;
      }
    }),
  );
  expect(attacks).toBeGreaterThan(0);
});

test("random games end, with every figure on a square of its own throughout", () => {
  fc.assert(
    fc.property(fc.nat(), between(6, 24), between(1, 8), fc.boolean(), (seed, size, turnLimit, hitAndRun) => {
      const map = standardMap(size);
      const { moments, state } = playOut(
        { ...GRID_SETUP, map, options: { target: 10, turnLimit, hitAndRun } },
        randomPlayer,
        seed,
      );
      expect(state.round).toBeLessThanOrEqual(turnLimit);
      const unsound = moments.find((moment) => {
        const figures = standing(moment.state);
        const squares = figures
          .filter(({ at, life }) => life > 0 && canEnter(map, at))
          .map(({ at }) => indexOf(map, at));
        return new Set(squares).size !== figures.length;
      });
      expect(unsound).toBeUndefined();
    }),
    { numRuns: 20 },
  );
});

test("a refusal changes nothing, rolls no dice and can be explained", () => {
  const random = seededRandom(1);
  const codes = new Set<string>();
  const setup = { ...GRID_SETUP, map: standardMap(8) };
  for (const { state } of playOut(setup, randomPlayer, 1).moments) {
    const before = JSON.stringify(state);
    const anyone = () => pick([...state.figures.map(({ id }) => id), "nobody"], random);
    const anywhere = () => pick(squaresOf(state.map), random);
    const turn = turnOf(state);
    const commands: Command[] = [
      ...(["confirm-deployment", "roll-off", "end", "pass"] as const).map((kind) => ({ kind })),
      { kind: "deploy", places: { [anyone()]: anywhere() } },
      { kind: "activate", figure: anyone() },
      { kind: "attack", target: anyone() },
      { kind: "move", path: [turn.ok ? pick(around(turn.value.figure.at), random) : anywhere()] },
    ];
    for (const command of commands) {
      let rolled = 0;
      const outcome = apply(state, command, () => ++rolled);
      if (outcome.ok) continue;
      codes.add(outcome.refusal.code);
      expect([rolled, grid.diceFor(state, command)]).toEqual([0, 0]);
      expect(plain(explain(outcome.refusal, state).phrase)).toMatch(/^[A-Z](?!.*undefined).*\.$/);
    }
    expect(JSON.stringify(state)).toBe(before);
  }
  expect(codes.size).toBeGreaterThan(8);
});

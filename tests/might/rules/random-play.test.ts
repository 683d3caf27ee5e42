import { expect, test, vi } from "vitest";
import { pick, scriptedDice, type Random } from "../../../src/base/core/dice";
import { distance, type Point } from "../../../src/base/geometry/point";
import { isCircle, signedDistance } from "../../../src/base/geometry/shape";
import type { MissionName } from "../../../src/might/missions/mission";
import { turnOf } from "../../../src/might/rules/activation";
import type { Edge } from "../../../src/might/rules/board";
import { radiusOf } from "../../../src/might/rules/classes";
import type { Command } from "../../../src/might/rules/command";
import { standing } from "../../../src/might/rules/fighters";
import { apply, might } from "../../../src/might/rules/game";
import type { Options } from "../../../src/might/rules/options";
import { sightOf } from "../../../src/might/rules/sight";
import { start } from "../../../src/might/rules/start";
import type { State } from "../../../src/might/rules/state";
import { attacksOpen, planTarget } from "../../../src/might/rules/targets";
import { isImpassable } from "../../../src/might/rules/terrain";
import { allowed } from "./position";
import { candidates, randomGame, randomPosition, randomSetup } from "./random-play";
import { forSeeds } from "./seeds";

function wholeGame(random: Random, seed: number) {
  // Nothing can be looted in a game of under four rounds.
  const options = pick<Partial<Options>>(
    [{}, {}, { missions: "competitive", rounds: 4 }, { missions: "themed" }],
    random,
  );
  return randomGame(allowed(start(randomSetup(random, options))).state, seed);
}

function smallestGap(state: State): number {
  const fighters = standing(state);
  const gaps = fighters.flatMap((one, index) =>
    [
      ...[one.at.x, one.at.y].flatMap((each) => [each, 24 - each]),
      ...fighters.slice(0, index).map((other) => distance(one.at, other.at) - radiusOf(other)),
      ...state.terrain.filter(isImpassable).map(({ shape }) => signedDistance(shape, one.at)),
    ].map((gap) => gap - radiusOf(one)),
  );
  return Math.min(...gaps);
}

test("random play always has a legal answer, ends, and never overlaps a base or overspends", () => {
  const commands = new Set<string>();
  forSeeds(50, (random, seed) => {
    const plies = wholeGame(random, seed);
    const states = plies.map(({ state }) => state);
    expect(states.at(-1)?.round).toBe(states[0]?.options.rounds);
    expect(Math.min(...states.map(smallestGap))).toBeGreaterThanOrEqual(-0.000001);
    expect(Math.min(...states.flatMap(({ fate }) => [fate.A, fate.B]))).toBeGreaterThanOrEqual(0);
    for (const { command } of plies) commands.add(command.kind);
  });
  expect([...commands].sort().join(" ")).toBe(
    "accept activate attack confirm-deployment defend deploy end finish loot mark move pick-edge pick-missions place-shrine raise reroll roll-off",
  );
});

function junk(state: State, random: Random): Command[] {
  const { id } = pick(state.fighters, random);
  const stranger = pick(["", "c1", "A1", "__proto__", "constructor"], random);
  const number = pick([NaN, Infinity, -Infinity, -1.5, 1e300], random);
  const nowhere = pick(
    [
      { x: number, y: 3 },
      { x: 3, y: number },
    ],
    random,
  );
  return [
    { kind: "place-shrine", at: nowhere },
    { kind: "pick-edge", edge: stranger as Edge },
    { kind: "deploy", places: { [id]: nowhere } },
    { kind: "deploy", places: { [stranger]: { x: 3, y: 3 } } },
    { kind: "pick-missions", picks: [{ name: "looters" }, { name: stranger as MissionName }] },
    { kind: "pick-missions", picks: [{ name: "looters" }, { name: "claim-lz", marker: number }] },
    { kind: "mark", fighters: [stranger] },
    { kind: "loot", markers: [number] },
    { kind: "activate", fighter: stranger },
    { kind: "move", path: [nowhere] },
    { kind: "attack", target: stranger, dice: 1 },
    { kind: "attack", target: id, dice: pick([number, 0, 1.5], random) },
    { kind: "raise", die: pick([number, 0.5, -1], random) },
    { kind: "reroll", die: pick([number, 0.5, -1], random) },
    { kind: stranger } as Command,
  ];
}

test("junk is refused, and a refusal changes nothing and uses no dice", () => {
  forSeeds(15, (random, seed) => {
    const plies = wholeGame(random, seed);
    const dice = vi.fn(() => 1);
    for (const { state } of plies) {
      const saved = JSON.stringify(state);
      expect(junk(state, random).filter((command) => apply(state, command, dice).ok)).toEqual([]);
      const tries = [...candidates(state, random), pick(plies, random).command];
      for (const command of tries) {
        if (!apply(state, command, () => 1).ok) apply(state, command, dice);
      }
      expect(JSON.stringify(state)).toBe(saved);
    }
    expect(dice).not.toHaveBeenCalled();
  });
});

test("a game saved and reloaded at every step equals its twin, and rolls the dice that it asks for", () => {
  forSeeds(15, (random, seed) => {
    const plies = wholeGame(random, seed);
    let saved = JSON.stringify(plies[0]?.before);
    for (const { command, faces, state, events } of plies) {
      const dice = vi.fn(scriptedDice(faces));
      const twin = allowed(might.apply(JSON.parse(saved) as State, command, dice));
      expect(twin).toEqual({ state, events });
      expect(dice).toHaveBeenCalledTimes(faces.length);
      saved = JSON.stringify(twin.state);
    }
  });
});

test("the attacks listed as open are exactly those that are allowed", () => {
  forSeeds(30, (random, seed) => {
    for (const { state } of randomGame(randomPosition(random), seed)) {
      const turn = turnOf(state);
      if (!turn.ok) continue;
      const legal = standing(state).filter((target) => planTarget(state, turn.value, target).ok);
      expect(
        attacksOpen(state, turn.value)
          .map(({ target }) => target)
          .sort(),
      ).toEqual(legal.map(({ id }) => id).sort());
    }
  });
});

function turned(state: State, map: (point: Point) => Point): State {
  return {
    ...state,
    shrines: state.shrines.map(map),
    fighters: state.fighters.map((fighter) => ({ ...fighter, at: fighter.at && map(fighter.at) })),
    terrain: state.terrain.map(({ shape, ...piece }) => ({
      ...piece,
      shape: isCircle(shape) ? { ...shape, centre: map(shape.centre) } : { corners: shape.corners.map(map) },
    })),
  };
}

function verdictOf(state: State, command: Command) {
  const verdict = apply(state, command, () => 4);
  if (!verdict.ok) return verdict.refusal.code;
  const { fate, fighters, step } = verdict.value.state;
  return JSON.stringify([
    fate,
    fighters.map((fighter) => fighter.might),
    step.kind,
    "activation" in step && [step.activation.spent, step.activation.engaged],
    "attack" in step && step.attack.modifiers,
  ]);
}

const sights = (state: State) =>
  standing(state, "A").flatMap((one) => standing(state, "B").map((other) => sightOf(state, one, other)));

test.each<[string, (point: Point) => Point]>([
  ["turning", ({ x, y }) => ({ x: 24 - y, y: x })],
  ["mirroring", ({ x, y }) => ({ x: 24 - x, y })],
])("%s the board changes no verdict", (_name, map) => {
  const mapped = (command: Command) =>
    command.kind === "move" ? { ...command, path: command.path.map(map) } : command;
  forSeeds(25, (random, seed) => {
    for (const { before, command } of randomGame(randomPosition(random), seed)) {
      const twin = turned(before, map);
      const tries = [command, ...candidates(before, random)];
      expect(tries.map((each) => verdictOf(twin, mapped(each)))).toEqual(
        tries.map((each) => verdictOf(before, each)),
      );
      if (before.step.kind === "activate") expect(sights(twin)).toEqual(sights(before));
    }
  });
});

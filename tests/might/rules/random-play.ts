import { pick, scriptedDice, seededDice, seededRandom, type Random } from "../../../src/base/core/dice";
import { must } from "../../../src/base/core/result";
import { SIDES, type Side } from "../../../src/base/core/side";
import { distance, towards, type Point } from "../../../src/base/geometry/point";
import type { Shape } from "../../../src/base/geometry/shape";
import { randomMissions } from "../../../src/might/content/random-missions";
import { actionsLeft, turnOf } from "../../../src/might/rules/activation";
import { BOARD_SIZE, EDGES, fromEdge } from "../../../src/might/rules/board";
import { CLASS_NAMES, profileOf, radiusOf } from "../../../src/might/rules/classes";
import type { Command } from "../../../src/might/rules/command";
import { gapBetween, ready, standing } from "../../../src/might/rules/fighters";
import { apply, might } from "../../../src/might/rules/game";
import { lootable, markable } from "../../../src/might/rules/mission-moments";
import { inchesFor } from "../../../src/might/rules/movement";
import { DEFAULT_OPTIONS, FURY_OPTIONS, type Options } from "../../../src/might/rules/options";
import type { Outcome } from "../../../src/might/rules/outcome";
import { packZone, shrineRoom, terrainProblems } from "../../../src/might/rules/room";
import { undeployed } from "../../../src/might/rules/set-up";
import type { Setup, State } from "../../../src/might/rules/state";
import { attacksOpen } from "../../../src/might/rules/targets";
import { impassableAt, TERRAIN_KINDS, type Piece } from "../../../src/might/rules/terrain";
import { warbandProblems, type Warband } from "../../../src/might/rules/warband";
import { allowed, ofClass, piece, point, setupOf, stateAt, warband, type Placed } from "./position";

export const real = (random: Random, least: number, most: number) => least + random() * (most - least);
export const whole = (random: Random, least: number, most: number) =>
  Math.floor(real(random, least, most + 1));
const several = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

export function randomPoint(random: Random, margin = 0): Point {
  return { x: real(random, margin, BOARD_SIZE - margin), y: real(random, margin, BOARD_SIZE - margin) };
}

export function polar(centre: Point, radius: number, angle: number): Point {
  return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
}

/** A circle, or a convex polygon wound either way. */
export function randomShape(random: Random): Shape {
  const centre = randomPoint(random, 1);
  const radius = real(random, 0.5, 3);
  if (random() < 0.35) return { centre, radius };
  const count = whole(random, 3, 6);
  const start = random() * 2 * Math.PI;
  const turn = (pick([2, -2], random) * Math.PI) / count;
  return {
    corners: Array.from({ length: count }, (_, n) =>
      polar(centre, radius, start + turn * (n + random() * 0.8)),
    ),
  };
}

/** It need not leave the room that M7 asks for. */
export function randomTerrain(random: Random, most = 10): Piece[] {
  return several(whole(random, 0, most), () => piece(pick(TERRAIN_KINDS, random), randomShape(random)));
}

export function randomOptions(random: Random): Partial<Options> {
  return {
    startingFate: whole(random, 0, 8),
    rounds: whole(random, 1, 4),
    moveAfterAttack: random() < 0.7,
    range: pick([null, null, 8], random),
    fury: pick(FURY_OPTIONS, random),
    criticals: random() < 0.3,
  };
}

const randomFighter = (random: Random) => ofClass(pick(CLASS_NAMES, random))(whole(random, 1, 12));

export function randomWarband(random: Random): Warband {
  const made = warband(...several(whole(random, 1, 8), () => randomFighter(random)));
  return warbandProblems(made, DEFAULT_OPTIONS).length === 0 ? made : randomWarband(random);
}

/** A set-up that `start` accepts. */
export function randomSetup(random: Random, given: Partial<Options> = {}): Setup {
  const terrain = randomTerrain(random);
  if (terrainProblems(terrain).length > 0) return randomSetup(random, given);
  const options = { ...randomOptions(random), ...given };
  return setupOf({ A: randomWarband(random), B: randomWarband(random), terrain, options });
}

/** Round 1 with A to activate, and fighters anywhere that they may stand. */
export function randomPosition(random: Random, terrain = randomTerrain(random)): State {
  const cast: Record<string, Placed> = {};
  const bases: { at: Point; radius: number }[] = [];
  for (const side of ["a", "b"]) {
    const count = whole(random, 1, 6);
    for (let n = 1; n <= count;) {
      const fighter = randomFighter(random);
      const radius = radiusOf({ profile: must(profileOf(DEFAULT_OPTIONS, fighter.class), "class") });
      const at = randomPoint(random, radius);
      if (impassableAt(terrain, at, radius)) continue;
      if (bases.some((base) => distance(base.at, at) < base.radius + radius)) continue;
      bases.push({ at, radius });
      cast[`${side}${n++}`] = { ...fighter, at: [at.x, at.y] };
    }
  }
  const shrines = [point([12, 12]), ...several(4, () => randomPoint(random))];
  return { ...stateAt(cast, { terrain, options: randomOptions(random) }), shrines };
}

function deployments(state: State, side: Side, random: Random): Command[] {
  const [next] = undeployed(state, side);
  if (!next) return [{ kind: "confirm-deployment" }];
  const edge = must(state.edges, "edges")[side];
  const fighters = state.fighters.filter((each) => each.side === side);
  const packed = must(
    packZone(state.terrain, edge, fighters.map(radiusOf), state.options.deployDepth),
    "room to deploy",
  );
  const anywhere = () => fromEdge(edge, random() * BOARD_SIZE, random() * DEFAULT_OPTIONS.deployDepth);
  return [
    ...several(12, () => ({ [next.id]: anywhere() })),
    Object.fromEntries(fighters.map(({ id }, n) => [id, must(packed[n], "place")])),
  ].map((places) => ({ kind: "deploy", places }));
}

function spends(dice: number, random: Random): Command[] {
  if (random() > 0.25) return [];
  return [{ kind: pick(["raise", "reroll"] as const, random), die: whole(random, 0, dice - 1) }];
}

function actions(state: State, random: Random): Command[] {
  const turn = allowed(turnOf(state));
  const { fighter } = turn;
  const reach = inchesFor(state, turn);
  const wander = polar(fighter.at, random() * reach * 0.6, random() * 2 * Math.PI);
  const charges = standing(state)
    .filter((other) => other.side !== fighter.side)
    .map((enemy) => [towards(fighter.at, enemy.at, Math.min(reach, gapBetween(fighter, enemy)))]);
  const paths = [...charges, [wander], [wander, polar(wander, random() * 2, random() * 2 * Math.PI)]];
  const dice = whole(random, 1, actionsLeft(turn.activation));
  const attacks = attacksOpen(state, turn).map(({ target }): Command => ({ kind: "attack", target, dice }));
  return [
    ...spends(1, random),
    ...(random() < 0.6 ? attacks : []),
    ...several(whole(random, 0, 3), (): Command => ({ kind: "move", path: pick(paths, random) })),
    ...attacks,
    ...(random() < 0.5 ? [{ kind: "defend" } as const] : []),
    { kind: "end" },
  ];
}

/** Commands worth trying, in order. Some may be illegal, but one is always legal until the game is over. */
export function candidates(state: State, random: Random): Command[] {
  const { step } = state;
  switch (step.kind) {
    case "roll-off-due":
      return [{ kind: "roll-off" }];
    case "roll-off":
      return [...spends(SIDES.length, random), { kind: "accept" }];
    case "shrine":
      return [...several(8, () => randomPoint(random)), ...(shrineRoom(state.terrain) ?? [])].map((at) => ({
        kind: "place-shrine",
        at,
      }));
    case "edge":
      return [{ kind: "pick-edge", edge: pick(EDGES, random) }];
    case "missions":
      return [{ kind: "pick-missions", picks: randomMissions(state, step.side, random) }];
    case "mark":
      return [{ kind: "mark", fighters: markable(state, step.side).filter(() => random() < 0.7) }];
    case "loot":
      return [{ kind: "loot", markers: lootable(state, step.side).filter(() => random() < 0.5) }];
    case "deploy":
      return deployments(state, step.side, random);
    case "activate":
      return [
        ...(random() < 0.2 ? [{ kind: "finish" } as const] : []),
        { kind: "activate", fighter: pick(ready(state, step.side), random).id },
      ];
    case "act":
      return actions(state, random);
    case "attack-roll":
      return [...spends(step.dice.length, random), { kind: "accept" }];
    case "over":
      return [];
  }
}

/** A legal command. Throws if the pending decision has none. */
export function randomCommand(state: State, random: Random): Command {
  const legal = candidates(state, random).find((command) => apply(state, command, () => 1).ok);
  return must(legal, `legal answer to ${state.step.kind}`);
}

interface Ply extends Outcome {
  readonly before: State;
  readonly command: Command;
  readonly faces: readonly number[];
}

const MAX_GAME_LENGTH = 5000;

/** Plays at random until the game is over. Throws if it never is. */
export function randomGame(opening: State, seed: number): Ply[] {
  const random = seededRandom(seed);
  const dice = seededDice(seed);
  const plies: Ply[] = [];
  for (let before = opening; before.step.kind !== "over";) {
    if (plies.length === MAX_GAME_LENGTH) throw new Error("The game does not end");
    const command = randomCommand(before, random);
    const faces = several(might.diceFor(before, command), dice);
    const outcome = allowed(apply(before, command, scriptedDice(faces)));
    plies.push({ before, command, faces, ...outcome });
    before = outcome.state;
  }
  return plies;
}

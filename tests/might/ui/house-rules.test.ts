import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { distance, type Point } from "../../../src/base/geometry/point";
import { signedDistance } from "../../../src/base/geometry/shape";
import { stateOf } from "../../../src/base/match/match";
import { plain } from "../../../src/base/words/phrase";
import { mightSchemas } from "../../../src/might/files/game";
import { freshTurn, withTurn } from "../../../src/might/rules/activation";
import { planAttack } from "../../../src/might/rules/attack";
import { radiusOf } from "../../../src/might/rules/classes";
import { fighterOf, standing } from "../../../src/might/rules/fighters";
import { inchesFor, planMove } from "../../../src/might/rules/movement";
import { bandsOf } from "../../../src/might/rules/reach";
import { routerFor } from "../../../src/might/rules/route";
import { planShrine } from "../../../src/might/rules/shrines";
import type { Standing, State } from "../../../src/might/rules/state";
import { dangersTo, threatOf } from "../../../src/might/rules/threat";
import { aimAt } from "../../../src/might/store/aim";
import { cuesFrom } from "../../../src/might/ui/cues";
import { aimMarks } from "../../../src/might/ui/marks/aim";
import { rangeMarks } from "../../../src/might/ui/marks/sight";
import { standingMarks } from "../../../src/might/ui/marks/standing";
import { threatInWords } from "../../../src/might/words/sight";
import { deployed, playedOn, readRecord } from "../files/played";
import { allowed, box, circle, ofClass, soldier, stateAt } from "../rules/position";
import { randomPoint } from "../rules/random-play";
import { rewrittenSetup } from "../rules/rewritten-games";

const SELECTION = { selected: null, chosen: null, waypoints: [] } as never;
const RIDER = { name: "Rider", rarity: "basic", speed: 2, extraActions: 3 } as const;

test("a threat counts extra actions, in its reach and in its likelihood", () => {
  const cast = { a1: soldier(5, [12, 20]), b1: ofClass("rider")(5, [12, 4]) };
  const state = stateAt(cast, { options: { classes: { rider: RIDER } } });
  expect(threatOf(state, standing(state, "B")[0]!)).toMatchObject({ inches: 16, reaches: [{ actions: 9 }] });
  expect(dangersTo(state, standing(state, "A"))).toMatchObject([{ actions: 9, chance: 1 / 6 }]);
});

test("a shooter of short range must close in, and its ring shows how far it shoots", () => {
  const slinger = { ...RIDER, abilities: ["shoots"], range: 8, base: 3 } as const;
  const state = stateAt(
    { a1: soldier(5, [12, 20]), b1: ofClass("rider")(5, [12, 4]) },
    { options: { classes: { rider: slinger } } },
  );
  expect(dangersTo(state, standing(state, "A"))).toMatchObject([
    { attack: { melee: false }, actions: 4, chance: 1 },
  ]);
  expect(threatInWords(state, threatOf(state, standing(state, "B")[0]!)).map(plain)).toEqual([
    "Move and shoot a1 with 4 actions",
    "Reach and strike a1 with 8 actions",
  ]);
  expect(standing(state).map((each) => rangeMarks(state, each))).toMatchObject([[], [{ radius: 9.5 }]]);
});

test("a regeneration shows its gain over the fighter", () => {
  const saved = readFileSync(new URL("../../saves/classes-game-1.json", import.meta.url));
  const match = allowed(readRecord(mightSchemas, saved));
  const motions = cuesFrom(match, match.moments.length - 1).flatMap((cue) =>
    "motion" in cue ? cue.motion : [],
  );
  const { at } = fighterOf(stateOf(match), "a1");
  expect(motions).toContainEqual(expect.objectContaining({ kind: "text", text: "+2 Might", at }));
});

describe("with mirrored shrines", () => {
  const terrain = [circle("water", 4, 5, 2), box("solid", [17, 2], [22, 5])];
  const state: State = {
    ...stateAt({}, { start: "setup", terrain, options: { mirroredShrines: true } }),
    step: { kind: "shrine", side: "A" },
  };

  test("just the spots that are refused are hatched", () => {
    const random = seededRandom(1);
    for (let n = 0; n < 500; n++) {
      const at = randomPoint(random);
      const hatched = standingMarks(state).some(
        (mark) => mark.kind === "area" && signedDistance(mark.shape, at) < 0,
      );
      expect(hatched).toBe(!planShrine(state, at).ok);
    }
  });

  test("the twin has a ghost, and is named when it has no room", () => {
    expect(aimMarks(state, SELECTION, aimAt(state, SELECTION, { x: 20, y: 19 }, null))).toMatchObject([
      { shrine: { number: 2, at: { x: 20, y: 19 } }, refused: true },
      { shrine: { number: 3, at: { x: 4, y: 5 } }, refused: true },
      { lines: [{ text: "No room for its twin, in the pond" }] },
    ]);
  });
});

test("where deep strips overlap, a click picks the nearer edge", () => {
  const state: State = {
    ...stateAt({}, { start: "setup", options: { deployDepth: 10 } }),
    step: { kind: "edge", side: "A" },
  };
  const aims = [
    { x: 8, y: 9 },
    { x: 9, y: 8 },
    { x: 12, y: 12 },
  ].map((at) => aimAt(state, SELECTION, at, null));
  expect(aims).toEqual([
    { kind: "edge", edge: "west" },
    { kind: "edge", edge: "north" },
    { kind: "nothing" },
  ]);
});

function isInside(outlines: readonly Point[][], { x, y }: Point): boolean {
  const crossings = outlines.flatMap((outline) =>
    outline.filter((from, index) => {
      const to = outline[(index + 1) % outline.length]!;
      return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    }),
  );
  return crossings.length % 2 === 1;
}

describe("under random rules", () => {
  const positions = Array.from({ length: 12 }, (_, seed) =>
    stateOf(playedOn(deployed("game", seed, rewrittenSetup(seed)), seed, 25)),
  );

  test("every threat shown can be carried out, and every strike in reach is shown", () => {
    let moved = 0;
    for (const state of positions) {
      const dangers = dangersTo(state, standing(state, "A").slice(0, 2));
      for (const { attack, path, actions } of dangers) {
        let turn = freshTurn(state, fighterOf(state, attack.attacker) as Standing, 6);
        if (path.length > 1) turn = allowed(planMove(state, turn, path.slice(1))).turn;
        moved += turn.activation.spent;
        expect(allowed(planAttack(state, turn, attack.target, 1))).toEqual(attack);
        expect(turn.activation.spent + 1).toBe(actions);
      }
      for (const enemy of standing(state, "B"))
        for (const friend of standing(state, "A").slice(0, 2)) {
          const route = routerFor(state, freshTurn(state, enemy, 6)).toContact(friend);
          if (route?.contact === friend.id && planAttack(state, route.move.turn, friend.id, 1).ok)
            expect(dangers.map(({ attack }) => attack.attacker + attack.target)).toContain(
              enemy.id + friend.id,
            );
        }
    }
    expect(moved).toBeGreaterThan(0);
  });

  test("a point lies in the band of the actions that the router asks for it", () => {
    const random = seededRandom(1);
    const rider = { ...RIDER, speed: 12, base: 3 };
    const fastest = stateAt(
      { a1: ofClass("rider")(5, [3, 3]), b1: soldier(5, [20, 20]) },
      { options: { classes: { rider } }, terrain: [circle("rough", 12, 12, 5)] },
    );
    let checked = 0;
    for (const position of [...positions, fastest]) {
      const fighter = standing(position).reduce((most, each) =>
        each.profile.extraActions > most.profile.extraActions ? each : most,
      );
      const turn = freshTurn(position, fighter, 6);
      const state = withTurn(position, turn);
      const [bands, router] = [bandsOf(state, turn), routerFor(state, turn)];
      expect(bands).toHaveLength(6 + fighter.profile.extraActions);
      for (let n = 0; n < 40; n++) {
        const at = randomPoint(random, radiusOf(fighter) + 0.2);
        const route = router.to(at);
        if (!route || distance(route.move.turn.fighter.at, at) > 0.001) continue;
        for (const { actions, outlines } of bands) {
          const spare = inchesFor(state, turn, actions) - route.move.inches;
          if (Math.abs(spare) < 0.3) continue;
          checked++;
          expect(isInside(outlines, at)).toBe(spare > 0);
        }
      }
    }
    expect(checked).toBeGreaterThan(500);
  });
});

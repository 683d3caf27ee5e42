// H1 to H8, alone and with each other, missions and traits.
import { describe, expect, test } from "vitest";
import { pick } from "../../../src/base/core/dice";
import { openRecord, writeRecord } from "../../../src/base/files/record";
import { opensAsSetUp, verify } from "../../../src/base/files/verify";
import { play, startMatch, stateOf } from "../../../src/base/match/match";
import { mightSchemas } from "../../../src/might/files/game";
import type { FighterClass } from "../../../src/might/rules/classes";
import { might } from "../../../src/might/rules/game";
import { optionProblems } from "../../../src/might/rules/option-bounds";
import { DEFAULT_OPTIONS, MISSION_OPTIONS, type Options } from "../../../src/might/rules/options";
import { anySite } from "../../../src/might/rules/room";
import { openSite } from "../../../src/might/rules/shrines";
import { setupRefusals, start } from "../../../src/might/rules/start";
import type { StepOf } from "../../../src/might/rules/state";
import type { Piece } from "../../../src/might/rules/terrain";
import type { Trait } from "../../../src/might/rules/traits";
import { scoreOf } from "../../../src/might/rules/victory";
import { pointsOf, warbandProblems } from "../../../src/might/rules/warband";
import {
  allowed,
  berserker,
  box,
  circle,
  monster,
  ofClass,
  position,
  refusalOf,
  Scenario,
  setupOf,
  soldier,
  warband,
  warrior,
  type Cast,
  type Scene,
  type XY,
} from "./position";
import { randomCommand } from "./random-play";
import { randomList, randomRules } from "./random-rules";
import { forSeeds } from "./seeds";

const troll = ofClass("troll");
const rules = (options: Partial<Options>): Options => ({ ...DEFAULT_OPTIONS, ...options });
const trolls = (fields: Partial<FighterClass>, options: Partial<Options> = {}): Options =>
  rules({ classes: { troll: { name: "Troll", rarity: "basic", speed: 2, ...fields } }, ...options });

function withTraits(game: Scenario, A: Trait | null, B: Trait | null = null): Scenario {
  return new Scenario({ ...game.state, traits: { A, B } });
}

/** a1's attack on b1, after any move. */
function attackIn(game: Scenario, ...path: XY[]) {
  game.activate("a1", { roll: 6 });
  if (path.length > 0) game.move(...path);
  const { attack } = game.rollAttack("b1", [1]).state.step as StepOf<"attack-roll">;
  return {
    needs: attack.needs,
    ...Object.fromEntries(attack.modifiers.map(({ name, value }) => [name, value])),
  };
}

const facing = (A = soldier, B = soldier, gap = 5): Cast => ({
  a1: A(5, [12, 11 + gap]),
  b1: B(5, [12, 10]),
});
const WOOD = [circle("cover", 12, 10, 2)];

describe("H1", () => {
  test("an id of the author's is replaced whole", () => {
    const options = { classes: { soldier: { name: "Militia", rarity: "basic", speed: 1 } } } as const;
    expect(refusalOf(() => attackIn(position(facing(), { options })))?.code).toBe("cannot-shoot");
    expect(position(facing(), { options }).activate("a1", { roll: 6 }).move([15, 16]).actions).toBe(3);
  });

  test("twenty classes may be added, besides those replaced", () => {
    const problems = (added: number) => {
      const ids = ["mech", ...Array.from({ length: added }, (_, n) => `c${n}`)];
      const classes = Object.fromEntries(
        ids.map((id) => [id, { name: id, rarity: "rare", speed: 1 } as const]),
      );
      return optionProblems(rules({ classes })).map(({ code }) => code);
    };
    expect([problems(20), problems(21)]).toEqual([[], ["too-many-classes"]]);
  });

  test.each([
    { speed: 0.4 },
    { speed: 12.5 },
    { base: 3.1 },
    { armour: 4 },
    { extraActions: 1.5 },
    { regeneration: -1 },
    { range: NaN },
  ])("%o is refused at its field", (fields) => {
    expect(optionProblems(trolls(fields))).toMatchObject([{ id: "troll", field: Object.keys(fields)[0] }]);
  });

  test.each([
    [8, null, 8],
    [null, 8, 8],
    [8, 5, 5],
    [5, 8, 5],
  ])("a class's range of %s and the option's of %s reach %s inches", (own, range, reach) => {
    const options = trolls({ abilities: ["shoots"], range: own }, { range });
    const shot = (gap: number) =>
      refusalOf(() => attackIn(position(facing(troll, soldier, gap), { options })));
    expect(shot(reach)).toBeNull();
    expect(shot(reach + 0.01)).toMatchObject({ code: "out-of-range", range: reach });
  });

  test("each ability stands alone", () => {
    const shot =
      (...abilities: NonNullable<FighterClass["abilities"]>) =>
      (cast: Cast) =>
        attackIn(position(cast, { options: trolls({ abilities: ["shoots", ...abilities] }), terrain: WOOD }));
    const screened = { ...facing(troll), b2: soldier(5, [15, 16]) };
    expect(shot("anyTarget")(screened)).toEqual({ needs: 5, cover: -1 });
    expect(shot("ignoresCover")(facing(troll))).toEqual({ needs: 4 });
    expect(refusalOf(() => shot("ignoresCover")(screened))?.code).toBe("not-closest");
  });

  test("a class that doesn't charge has no fury on a charge, but has it in any melee", () => {
    const closing = (fury: Options["fury"]) =>
      attackIn(position(facing(troll), { options: trolls({ abilities: ["fury"] }, { fury }) }), [12, 11]);
    expect([closing("charge"), closing("melee")]).toEqual([{ needs: 4 }, { needs: 3, fury: 1 }]);
  });

  test("armour counts in melee and against any shot, and a natural 6 gets through", () => {
    const options = trolls({ armour: 3 });
    expect(attackIn(position(facing(warrior, troll, 0), { options }))).toEqual({ needs: 7, armour: -3 });
    const game = position(facing(ofClass("sniper"), troll), { options }).activate("a1", { roll: 6 });
    expect(game.attack("b1", { roll: [5, 5, 6] }).events.at(-1)).toMatchObject({ hits: 1, mightLeft: 2 });
  });

  test("regeneration follows the shrines' pay, stops at the starting Might and raises no dead", () => {
    const cast = {
      a1: troll(2, [12, 20], { cost: 7 }),
      a2: troll(0, undefined, { cost: 7 }),
      b1: soldier(2, [12, 4], { cost: 7 }),
    };
    const game = position(cast, {
      options: trolls({ regeneration: 3, surcharge: 4 }, { surcharge: 2 }),
    }).idle();
    expect(game.events.slice(-2).map(({ kind }) => kind)).toEqual(["fate-gained", "regenerated"]);
    expect(["a1", "a2", "b1"].map((id) => game.might(id))).toEqual([5, 0, 2]);
    expect([game.idle().might("a1"), game.idle().might("a1")]).toEqual([7, 7]);
  });

  test("extra actions come on top of Disciplined's least and of a raise", () => {
    const table = () => position(facing(troll), { options: trolls({ extraActions: 2 }) });
    expect(table().activate("a1", { roll: 1 }).actions).toBe(3);
    const actions = (roll: number, fate: { raise: number }[] = []) =>
      withTraits(table(), "disciplined").activate("a1", { roll, fate }).actions;
    expect([actions(1), actions(2), actions(6), actions(1, [{ raise: 0 }])]).toEqual([4, 4, 8, 5]);
  });

  test("a base's own size decides contact", () => {
    const table = position(facing(troll, soldier, 1), { options: trolls({ base: 3 }) });
    expect(table.activate("a1", { roll: 1 }).rollAttack("b1", [1]).state.step).toMatchObject({
      attack: { melee: true },
    });
  });
});

describe("H2", () => {
  test("both surcharges count towards the points", () => {
    const list = warband(troll(10), soldier(5));
    const options = trolls({ surcharge: 4 }, { surcharge: 2, points: 22 });
    expect(pointsOf(list, options)).toBe(23);
    expect(warbandProblems(list, options)).toEqual([{ code: "over-points", points: 23, limit: 22 }]);
  });

  test.each([
    [{ maxFighters: 3, maxRare: 1, minBasicPercent: 66 }, []],
    [{ maxFighters: 2 }, ["too-many-fighters"]],
    [{ maxRare: 0 }, ["too-many-rare"]],
    [{ minBasicPercent: 67 }, ["too-few-basic"]],
  ])("the limits %o find %o", (limits, codes) => {
    const problems = warbandProblems(warband(soldier(5), soldier(5), monster(5)), rules(limits));
    expect(problems.map(({ code }) => code)).toEqual(codes);
  });

  test("a mission counts a kill by starting Might, without surcharges", () => {
    const options = trolls(
      { surcharge: 30 },
      { surcharge: 20, missions: "themed", rounds: 1, mightPerHit: 10 },
    );
    const game = new Scenario(allowed(start(setupOf({ B: warband(troll(20)), options }))).state);
    placeAll(game.rollOff([6, 1])).edge("north");
    const picks = [{ name: "no-quarter" }] as const;
    game.send({ kind: "pick-missions", picks }).send({ kind: "pick-missions", picks });
    const [a = "", b = ""] = game.state.fighters.map(({ id }) => id);
    game
      .deploy({ [b]: [12, 3] })
      .confirm()
      .deploy({ [a]: [12, 21] })
      .confirm();
    game
      .rollOff([6, 1])
      .activate(a, { roll: 2 })
      .attack(b, { roll: [6, 6] })
      .end();
    // Two shares of ten points, for each of the two missions.
    expect([game.state.step.kind, scoreOf(game.state).A]).toEqual(["over", 4]);
  });

  test.each(["troll", "constructor"])(
    "the class %s, which the rules lack, is refused even with the limits waived",
    (id) => {
      const setup = setupOf({ B: warband(ofClass(id)(5)), options: { waiveLimits: true } });
      expect(setupRefusals(setup)).toEqual([
        { code: "bad-warband", side: "B", problems: [{ code: "no-such-class", class: id }] },
      ]);
    },
  );

  test("bases that don't fit a strip are refused, by its depth and its terrain", () => {
    const refusals = (count: number, deployDepth: number, terrain: Piece[] = []) => {
      const A = warband(...Array.from({ length: count }, () => troll(1)));
      return setupRefusals(setupOf({ A, terrain, options: trolls({ base: 3 }, { deployDepth }) }));
    };
    expect([refusals(8, 3), refusals(16, 6)]).toEqual([[], []]);
    expect(refusals(9, 3)).toMatchObject([{ code: "too-large-to-deploy", side: "A" }]);
    expect(refusals(8, 3, [circle("solid", 23, 12, 0.5)])).toEqual([
      { code: "too-large-to-deploy", side: "A", edge: "east" },
    ]);
  });
});

describe("H3 and H4", () => {
  test("the column is read from the weakest attacker down", () => {
    const needs = (attacker: number) =>
      attackIn(
        position(
          { a1: soldier(attacker, [12, 16]), b1: soldier(6, [12, 10]) },
          { options: { needs: [2, 4, 6, 3, 5] } },
        ),
      ).needs;
    expect([2, 3, 5, 6, 7, 12, 13].map(needs)).toEqual([2, 4, 4, 6, 3, 3, 5]);
  });

  test("a natural 1 misses whatever the bonus", () => {
    const game = position(facing(berserker), { options: { chargeBonus: 3, furyBonus: 2 } });
    expect(attackIn(game, [12, 11])).toEqual({ needs: -1, charge: 3, fury: 2 });
    expect(game.accept().might("b1")).toBe(5);
  });

  test("a close shot has its own bonus and range", () => {
    const shot = (gap: number) =>
      attackIn(
        position(facing(ofClass("gunslinger"), soldier, gap), {
          options: { closeShotBonus: 2, closeShotRange: 9 },
        }),
      );
    expect([shot(9), shot(9.01)]).toEqual([{ needs: 2, "close-shot": 2 }, { needs: 4 }]);
  });

  test("traits add to the modifiers, and one worth 0 still applies", () => {
    const cast = { a1: soldier(5, [12, 21]), b1: warrior(5, [12, 10], { defending: true }) };
    const against = (trait: Trait) =>
      attackIn(
        withTraits(
          position(cast, { terrain: WOOD, options: { coverPenalty: 0, defendPenalty: 2 } }),
          null,
          trait,
        ),
      );
    expect(against("stalwart")).toEqual({ needs: 7, cover: 0, defending: -2, stalwart: -1 });
    expect(against("stealthy")).toEqual({ needs: 7, cover: 0, defending: -2, stealthy: -1 });
  });
});

describe("H5 and H6", () => {
  const ON = { criticals: true };
  const EXTRA = { ...ON, criticalEffect: "extraHits" } as const;
  test.each<[Partial<Options>, number[], number]>([
    [{ hitsToHalve: null, mightPerHit: 3 }, [4, 4, 1], 14],
    [{ hitsToHalve: 3 }, [4, 4, 1], 18],
    [{ hitsToHalve: 3 }, [4, 4, 4], 10],
    [{ mightPerHit: 6 }, [4, 4], 8],
    [{ mightPerHit: 10 }, [4, 4, 4], 0],
    [{ criticalEffect: "kill", criticalSixes: 1 }, [6, 6], 10],
    [{ ...ON, criticalEffect: "kill", criticalSixes: 3 }, [6, 6, 5], 10],
    [{ ...ON, criticalEffect: "kill", criticalSixes: 3 }, [6, 6, 6], 0],
    [{ ...ON, criticalSixes: 1, hitsToHalve: null }, [6], 9],
    [{ ...EXTRA, hitsToHalve: null }, [6, 4], 18],
    [{ ...EXTRA, hitsToHalve: null, mightPerHit: 2 }, [6, 6, 6, 4], 6],
    [{ ...EXTRA, hitsToHalve: 4 }, [6, 6], 10],
  ])("under %o, %o leaves Might 20 with %i", (options, roll, left) => {
    const game = position({ a1: soldier(20, [12, 16]), b1: soldier(20, [12, 10]) }, { options });
    expect(game.activate("a1", { roll: 6 }).attack("b1", { roll }).might("b1")).toBe(left);
  });

  test("a 5 raised to 6 is no critical, a rerolled 6 is, and its kill feeds the Bloodthirsty", () => {
    const options = { ...ON, criticalEffect: "kill", criticalSixes: 1 } as const;
    const game = () =>
      withTraits(position(facing(warrior, soldier, 0), { options }), "bloodthirsty").activate("a1", {
        roll: 1,
      });
    expect(
      game()
        .attack("b1", { roll: [5], fate: [{ raise: 0 }] })
        .might("b1"),
    ).toBe(2);
    const killed = game().attack("b1", { roll: [5], fate: [{ reroll: 0, face: 6 }] });
    expect([killed.might("b1"), killed.state.fate.A]).toEqual([0, 7]);
  });
});

/** A has won the roll-off for the shrines. */
const placing = (scene: Scene) =>
  position({ a1: soldier(5), b1: soldier(5) }, { ...scene, start: "setup" }).rollOff([6, 1]);

function placeAll(game: Scenario): Scenario {
  while (game.state.step.kind === "shrine") game.send({ kind: "place-shrine", at: anySite(game.state) });
  return game;
}

describe("H7 and H8", () => {
  test.each([
    [3, false, "lastShrine", "B"],
    [4, false, "lastShrine", "A"],
    [4, false, "otherPlayer", "B"],
    [9, false, "lastShrine", "B"],
    [3, true, "lastShrine", "A"],
    [9, true, "otherPlayer", "A"],
  ] as const)(
    "with %i shrines, mirrored %s and %s picking, %s picks and deploys first",
    (shrineCount, mirroredShrines, edgePick, side) => {
      const game = placeAll(placing({ options: { shrineCount, mirroredShrines, edgePick } }));
      expect(game.state.shrines).toHaveLength(shrineCount);
      expect(game.state.step).toEqual({ kind: "edge", side });
      expect(game.edge("east").state.step).toEqual({ kind: "deploy", side });
    },
  );

  test("a twin is opposite and numbered next, and both spots must be legal", () => {
    const game = placing({ options: { mirroredShrines: true }, terrain: [circle("water", 20, 4, 1)] });
    expect(refusalOf(() => game.shrine([4, 20]))).toMatchObject({
      code: "twin-refused",
      refusal: { code: "shrine-in-terrain" },
    });
    expect(game.shrine([2, 5]).events.slice(-2)).toMatchObject([
      { side: "A", shrine: 2, at: { x: 2, y: 5 } },
      { side: "A", shrine: 3, at: { x: 22, y: 19 } },
    ]);
    expect(optionProblems(rules({ mirroredShrines: true, shrineCount: 6 }))).toMatchObject([
      { code: "even-mirrored" },
    ]);
  });

  test("nine shrines on a cramped board end when the room does", () => {
    // Only a band along the northern edge is open.
    const game = placing({ options: { shrineCount: 9 }, terrain: [box("water", [-1, 1], [25, 25])] });
    expect(game.shrine([4, 0.5]).shrine([12, 0.5]).state.step).toEqual({ kind: "shrine", side: "A" });
    expect(game.shrine([20, 0.5]).state.step).toEqual({ kind: "edge", side: "A" });
    expect(openSite(game.state)).toBeUndefined();
  });

  test.each([
    ["lastShrine", "A"],
    ["otherPlayer", "B"],
  ] as const)(
    "mirrored with nowhere to place, the roll-off's winner counts as the last: %s",
    (edgePick, side) => {
      const { state } = placing({
        options: { mirroredShrines: true, edgePick },
        terrain: [box("water", [-1, 11], [25, 25])],
      });
      expect([state.shrines.length, state.step]).toEqual([1, { kind: "edge", side }]);
    },
  );

  test.each([3, 10])("a strip %i inches deep holds a base up to its line", (deployDepth) => {
    const game = placeAll(placing({ options: { deployDepth } })).edge("north");
    expect(refusalOf(() => game.deploy({ b1: [9, deployDepth - 0.5] }))).toBeNull();
    expect(refusalOf(() => game.deploy({ b1: [9, deployDepth - 0.49] }))?.code).toBe("outside-zone");
  });

  test("Hold Out goes by the strip's depth", () => {
    const score = (deployDepth: number) => {
      const scene = {
        options: { missions: "themed", rounds: 1, deployDepth },
        missions: { A: [{ name: "hold-out" }], B: [] },
      } as const;
      return scoreOf(position({ a1: soldier(20, [12, 16]), b1: soldier(5, [12, 2]) }, scene).idle().state).A;
    };
    expect([score(6), score(9)]).toEqual([0, 2]);
  });
});

test("a game under random rules, with missions and traits, ends, is saved whole and verifies", () => {
  let played = 0;
  forSeeds(8, (random, seed) => {
    const options = { ...randomRules(random), missions: pick(MISSION_OPTIONS, random), rounds: 3 };
    const setup = setupOf({ A: randomList(options, random), B: randomList(options, random), options });
    const started = startMatch(might, setup, { id: "game", seed });
    if (!started.ok) return expect(started.refusal.code).toBe("too-large-to-deploy");
    let match = started.value;
    for (let state = stateOf(match); state.step.kind !== "over"; state = stateOf(match)) {
      const command =
        state.step.kind === "shrine"
          ? ({ kind: "place-shrine", at: anySite(state) } as const)
          : randomCommand(state, random);
      match = allowed(play(might, match, command));
    }
    const opened = openRecord(mightSchemas, JSON.parse(writeRecord(match.record)));
    if (!opened.ok) throw new Error(JSON.stringify(opened.refusal));
    expect(stateOf(opened.value)).toEqual(stateOf(match));
    expect(opensAsSetUp(might, opened.value.record)).toBe(true);
    expect(verify(might, opened.value.record)).toBeNull();
    if (setup.warbands.A.fighters.some((each) => each.class in options.classes)) played++;
  });
  expect(played).toBeGreaterThan(2);
}, 60_000);

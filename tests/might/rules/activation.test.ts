import { expect, test } from "vitest";
import { box, circle, gunner, position, refusalOf, soldier, warrior, type Scenario } from "./position";

const cast = {
  a1: soldier(5, [12, 20]),
  a2: warrior(5, [14, 20]),
  a3: soldier(5, [20, 20], { activated: true }),
  b1: soldier(5, [12, 14]),
  b2: soldier(5, [2, 2]),
  b3: soldier(5, [12, 22.5]),
  b4: soldier(0),
};
const skirmish = () => position(cast, { terrain: [box("solid", [11, 21], [13, 21.5])] });
const a1 = (game: Scenario) => game.activate("a1", { roll: 2 });
const a2 = (game: Scenario) => game.activate("a2", { roll: 1 });

test.each<[string, (game: Scenario) => unknown, object]>([
  ["not-now", (game) => game.end(), { step: "activate" }],
  ["not-now", (game) => a1(game).rollAttack("b1", [1]).end(), { step: "attack-roll" }],
  ["no-such-fighter", (game) => game.activate("c9", { roll: 1 }), { fighter: "c9" }],
  ["not-your-fighter", (game) => game.activate("b1", { roll: 1 }), { side: "A" }],
  ["already-activated", (game) => game.activate("a3", { roll: 1 }), { fighter: "a3" }],
  ["off-board", (game) => a1(game).move([-1, 20]), {}],
  ["no-distance", (game) => a1(game).move(), {}],
  ["no-distance", (game) => a1(game).move([12, 20]), {}],
  ["path-blocked", (game) => a1(game).move([16, 20]), { obstacle: { fighter: "a2" } }],
  ["path-blocked", (game) => a1(game).move([12, 20.6]), { obstacle: { piece: { kind: "solid" } } }],
  ["too-far", (game) => a1(game).move([7, 20]), { inches: 5, needed: 3, left: 2 }],
  ["cannot-defend", (game) => a1(game).defend(), { fighter: "a1" }],
  ["no-actions", (game) => a2(game).move([15, 20]).defend(), {}],
  ["no-actions", (game) => a1(game).move([12, 16]).rollAttack("b1", [1]), {}],
  ["killed", (game) => a1(game).rollAttack("b4", [1]), { fighter: "b4" }],
  ["not-an-enemy", (game) => a1(game).rollAttack("a2", [1]), { fighter: "a2" }],
  ["hidden", (game) => a1(game).rollAttack("b3", [1]), { obstacles: [{ piece: { kind: "solid" } }] }],
  ["cannot-shoot", (game) => a2(game).rollAttack("b1", [1]), { fighter: "a2" }],
  ["not-closest", (game) => a1(game).rollAttack("b2", [1]), { closer: "b1" }],
  ["bad-dice", (game) => a1(game).rollAttack("b1", [1, 1, 1]), { dice: 3, left: 2 }],
  ["bad-dice", (game) => a1(game).rollAttack("b1", []), { dice: 0 }],
  [
    "already-attacked",
    (game) =>
      a1(game)
        .attack("b1", { roll: [1] })
        .rollAttack("b1", [1]),
    { target: "b1" },
  ],
  [
    "one-target",
    (game) =>
      a1(game)
        .attack("b1", { roll: [1] })
        .rollAttack("b2", [1]),
    { fighter: "a1" },
  ],
])("a refusal for %s carries its facts", (code, play, facts) => {
  expect(refusalOf(() => play(skirmish()))).toMatchObject({ code, ...facts });
});

test("an activation never ends by itself", () => {
  expect(a1(skirmish()).move([8, 20])).toMatchObject({ actions: 0, turn: "A" });
});

test("an action's inches stretch by the tolerance, and only once", () => {
  expect(a1(skirmish()).move([9.9999995, 20]).actions).toBe(1);
  expect(a1(skirmish()).move([9.999998, 20]).actions).toBe(0);
  expect(refusalOf(() => a1(skirmish()).move([9.9999992, 20]).move([7.9999984, 20]))?.code).toBe("too-far");
});

test("only the base's centre feels rough ground, whose edge counts", () => {
  const left = (y: number) =>
    a1(position(cast, { terrain: [box("rough", [0, 18], [12, y])] })).move([10, 20]).actions;
  expect(left(20)).toBe(0);
  expect(left(19.999)).toBe(1);
});

test("a base may brush a pond, and not clip it between two open points", () => {
  const past = (y: number) =>
    refusalOf(() => a1(position(cast, { terrain: [circle("water", 10, y, 1)] })).move([8, 20]));
  expect(past(18.5)).toBeNull();
  expect(past(18.50001)?.code).toBe("path-blocked");
});

test("contact is a gap of 0.05 inches or less", () => {
  const strike = (y: number) =>
    refusalOf(() => a2(position({ a2: cast.a2, b1: soldier(5, [14, y]) })).rollAttack("b1", [1]));
  expect(strike(18.95)).toBeNull();
  expect(strike(18.94999)?.code).toBe("cannot-shoot");
});

test("enemies are tied up to 0.05 inches beyond the closest", () => {
  const shoot = (x: number) =>
    refusalOf(() =>
      a1(position({ a1: cast.a1, b1: cast.b1, b2: soldier(5, [x, 20]) })).rollAttack("b2", [1]),
    );
  expect(shoot(18.05)).toBeNull();
  expect(shoot(18.05001)?.code).toBe("not-closest");
});

test("a fighter in contact with one enemy may charge another, whose stance still counts", () => {
  const game = position({
    a1: warrior(8, [12, 20]),
    b1: soldier(8, [13, 20]),
    b2: warrior(8, [12, 17], { defending: true }),
  });
  expect(a1(game).move([12, 18]).rollAttack("b2", [1]).state.step).toMatchObject({
    attack: { needs: 4, modifiers: [{ name: "charge" }, { name: "defending" }] },
  });
});

test("a Gunner's next target is the closest from where it then stands", () => {
  const game = position({
    a1: gunner(5, [12, 20]),
    b1: cast.b1,
    b2: soldier(5, [5, 20]),
    b3: soldier(5, [20, 20]),
  });
  game
    .activate("a1", { roll: 3 })
    .attack("b1", { roll: [1] })
    .move([14, 20]);
  expect(refusalOf(() => game.rollAttack("b2", [1]))).toMatchObject({ code: "not-closest", closer: "b3" });
});

test("a killed fighter leaves the board and blocks nothing", () => {
  const game = a1(position({ a1: cast.a1, b1: soldier(1, [12, 19]) })).attack("b1", { roll: [2] });
  expect(game.move([12, 18]).fighter("a1").at).toEqual({ x: 12, y: 18 });
});

import { describe, expect, test } from "vitest";
import { box, ofClass, position, refusalOf, soldier, type Scenario, type Scene } from "./position";

const modifiers = (game: Scenario) => {
  const { step } = game.rollAttack("b1", [1]).state;
  return step.kind === "attack-roll" ? step.attack.modifiers.map(({ name }) => name) : null;
};

// M3's table, written out again so that a slip in the engine's copy shows.
describe.each([
  ["soldier", 2, 1, "shoots"],
  ["warrior", 2, 1, "charges defends"],
  ["beast", 3, 1, "charges"],
  ["drone", 3, 1, "shoots"],
  ["gunner", 2, 1, "shoots several"],
  ["berserker", 2, 1, "charges defends fury"],
  ["sniper", 2, 1, "shoots snipes"],
  ["gunslinger", 2, 1, "shoots charges close"],
  ["monster", 2, 1.5, "shoots charges defends fury"],
  ["mech", 2, 1.5, "shoots defends several"],
] as const)("a %s", (name, speed, base, abilities) => {
  const has = (ability: string) => abilities.split(" ").includes(ability);
  const active = (scene?: Scene) =>
    position(
      { a1: ofClass(name)(8, [12, 20]), b1: soldier(8, [12, 15]), b2: soldier(8, [2, 20]) },
      scene,
    ).activate("a1", { roll: 4 });
  const contact = [12, 15.5 + base / 2] as const;
  const may = (play: () => unknown) => refusalOf(play) === null;

  test(`moves ${speed} inches an action`, () => {
    expect(active().move([12 + speed, 20]).actions).toBe(3);
    expect(active().move([12.001 + speed, 20]).actions).toBe(2);
  });

  test(`has a base of ${base} inches`, () => {
    expect(may(() => active().move([12, 24 - base / 2]))).toBe(true);
    expect(may(() => active().move([12, 24.001 - base / 2]))).toBe(false);
  });

  test(`${abilities}, and no more`, () => {
    expect(may(() => active().defend())).toBe(has("defends"));
    expect(may(() => active().rollAttack("b1", [1]))).toBe(has("shoots"));
    expect(may(() => active().rollAttack("b2", [1]))).toBe(has("snipes"));
    const struck = active()
      .move(contact)
      .attack("b1", { roll: [1] });
    expect(may(() => struck.rollAttack("b2", [1]))).toBe(has("several"));
    expect(modifiers(active().move(contact))).toEqual([
      ...(has("charges") ? ["charge"] : []),
      ...(has("fury") ? ["fury"] : []),
    ]);
  });

  if (has("shoots")) {
    test("shoots into cover close by with its own modifiers", () => {
      expect(modifiers(active({ terrain: [box("cover", [10, 17], [14, 18])] }))).toEqual([
        ...(has("snipes") ? [] : ["cover"]),
        ...(has("close") ? ["close-shot"] : []),
      ]);
    });
  }
});

import { expect, test } from "vitest";
import { seededRandom } from "../../../src/base/core/dice";
import { distance } from "../../../src/base/geometry/point";
import { novice } from "../../../src/might/bots/novice";
import { apply } from "../../../src/might/rules/game";
import { allowed, gunner, soldier, stateAt, warrior, type Cast, type Scene } from "../rules/position";

function choice(cast: Cast, scene: Scene) {
  const { state } = allowed(apply(stateAt(cast, scene), { kind: "activate", fighter: "a1" }, () => 4));
  const { commands } = novice(state, "A", seededRandom(1));
  const [first] = commands;
  return { commands, end: first?.kind === "move" ? first.path.at(-1)! : null };
}

const apart = { a1: warrior(5, [12, 18]), b1: soldier(5, [12, 23]) };

test("it makes for a shrine that its side doesn't reach, and stops once within 3 inches", () => {
  const inches = distance(choice(apart, { shrines: [[12, 12]] }).end!, { x: 12, y: 12 });
  expect(inches).toBeGreaterThan(3);
  expect(inches).toBeLessThan(4);
});

test("in the last round it goes for the closest enemy instead", () => {
  const { commands, end } = choice(apart, { shrines: [[12, 12]], options: { rounds: 1 } });
  expect(end!.y).toBeGreaterThan(18);
  expect(commands.at(-1)).toMatchObject({ kind: "attack", target: "b1" });
});

test("alone at a shrine with no target, it stays and defends", () => {
  expect(choice(apart, { shrines: [[12, 17]] }).commands).toEqual([{ kind: "defend" }]);
});

test("it attacks its closest target with every action", () => {
  const cast = { a1: gunner(5, [12, 12]), b1: soldier(1, [12, 22]), b2: soldier(9, [18, 12]) };
  expect(choice(cast, { shrines: [[12, 12]] }).commands).toEqual([{ kind: "attack", target: "b2", dice: 4 }]);
});

import { expect, test } from "vitest";
import { scriptedDice } from "../../../src/base/core/dice";
import { SIDES } from "../../../src/base/core/side";
import { stateOf } from "../../../src/base/match/match";
import { DEMO_SETUP, demoCommand } from "../../../src/might/content/demo";
import { turnOf } from "../../../src/might/rules/activation";
import type { Command } from "../../../src/might/rules/command";
import { standing } from "../../../src/might/rules/fighters";
import { apply } from "../../../src/might/rules/game";
import type { State } from "../../../src/might/rules/state";
import { attacksOpen } from "../../../src/might/rules/targets";
import { quickMatch } from "../../../src/might/store/new-game";
import { allowed } from "../rules/position";

const opening = stateOf(quickMatch(DEMO_SETUP, demoCommand));
const after = (state: State, command: Command, ...faces: number[]) =>
  allowed(apply(state, command, scriptedDice(faces))).state;

test("the demo is four a side for three rounds, within the warband limits", () => {
  expect(SIDES.map((side) => standing(opening, side).length)).toEqual([4, 4]);
  expect(opening.options).toMatchObject({ rounds: 3, waiveLimits: false });
});

test.each(SIDES)("if %s goes first, each of its three shooters can attack on any die", (side) => {
  const rolled = after(opening, { kind: "roll-off" }, ...(side === "A" ? [6, 1] : [1, 6]));
  const first = after(rolled, { kind: "accept" });
  const shooters = standing(first, side).filter((fighter) => fighter.profile.shoots);
  expect(shooters).toHaveLength(3);
  for (const { id } of shooters)
    for (const die of [1, 2, 3, 4, 5, 6]) {
      const state = after(first, { kind: "activate", fighter: id }, die);
      const [attack] = attacksOpen(state, allowed(turnOf(state)));
      const attacking = after(state, { kind: "attack", target: attack!.target, dice: 1 }, 1);
      expect(attacking.step.kind).toBe("attack-roll");
    }
});

import { seededDice, seededRandom } from "../../../src/base/core/dice";
import type { Level } from "../../../src/base/core/level";
import type { PerSide } from "../../../src/base/core/side";
import { gridBots } from "../../../src/grid/bots/bots";
import { apply } from "../../../src/grid/rules/game";
import { start } from "../../../src/grid/rules/start";
import type { Command, Setup } from "../../../src/grid/rules/types";
import { allowed } from "../rules/players";

/** The winner. A refused command throws. */
export function playGrid(setup: Setup, levels: PerSide<Level>, seed: number) {
  const [dice, random] = [seededDice(seed), seededRandom(seed)];
  let { state } = allowed(start(setup));
  for (let decisions = 0; state.step.kind !== "over"; decisions++) {
    if (decisions > 20_000) throw new Error("The game does not end");
    const { step } = state;
    const commands: readonly Command[] =
      "side" in step
        ? gridBots[levels[step.side]](state, step.side, random).commands
        : [{ kind: "roll-off" }];
    for (const command of commands) state = allowed(apply(state, command, dice)).state;
  }
  return state.step.winner;
}

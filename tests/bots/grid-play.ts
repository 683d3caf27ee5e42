import type { Level } from "../../src/core/level";
import { gridBots } from "../../src/bots/grid/bots";
import { seededDice, seededRandom } from "../../src/core/dice";
import type { PerSide } from "../../src/core/side";
import { apply } from "../../src/rules/grid/game";
import { start } from "../../src/rules/grid/start";
import type { Command, Setup } from "../../src/rules/grid/types";
import { allowed } from "../rules/grid/players";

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

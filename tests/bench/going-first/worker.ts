import { workerData } from "node:worker_threads";
import { ok } from "../../../src/base/core/result";
import { answerTasks } from "../../../src/cli/pool";
import { gridRecords } from "../../../src/grid/records";
import { veteran } from "../../../src/grid/bots/veteran";
import { playOut } from "../../../src/lab/run/game/play";
import { gridSetup, seatingOf } from "../../../src/lab/run/game/series";
import { gridReport } from "../../../src/lab/run/grid/report";
import { gridMatchUp } from "../../../src/lab/run/match-ups";
import { VARIANTS } from "./variants";

const { options, turn } = VARIANTS[workerData as string]!;
const ready = gridMatchUp();
const series = { ...ready, options: { ...ready.options, ...options }, seed: 100_200 };

const apply: typeof gridRecords.game.apply = (state, command, dice) => {
  const outcome = gridRecords.game.apply(state, command, dice);
  if (!turn || !outcome.ok || command.kind !== "roll-off") return outcome;
  const { step } = outcome.value.state;
  if (step.kind !== "activate" || step.reply === null) return outcome;
  const rewritten = { ...step, ...turn({ ...step, reply: step.reply }) };
  return ok({ ...outcome.value, state: { ...outcome.value.state, step: rewritten } });
};

answerTasks((n) => {
  // The games of a pair share their dice, so each seed is used once, with the seats alternating.
  const { seed, armies } = seatingOf(series, 2 * n + (n % 2));
  const arena = { ...gridRecords, game: { ...gridRecords.game, apply } };
  const bots = { A: veteran, B: veteran };
  const { fault, winner, outcomes } = playOut(arena, gridSetup(series, seed, armies), bots, seed);
  if (fault) throw new Error(fault.detail);
  return winner === "draw" ? 0.5 : Number(winner === gridReport(outcomes).first);
});

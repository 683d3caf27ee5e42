import { workerData } from "node:worker_threads";
import type { Bot, Bots } from "../../../src/base/core/bot";
import { deepEqual } from "../../../src/base/core/equal";
import type { Outlook } from "../../../src/base/core/judge";
import { LEVELS, type Level } from "../../../src/base/core/level";
import { chanceOfPlan } from "../../../src/base/core/plan";
import type { PerSide } from "../../../src/base/core/side";
import type { Coach } from "../../../src/base/review/coach";
import type { Coached } from "../../../src/base/review/turns";
import { warningOf } from "../../../src/base/review/verdict";
import type { Named } from "../../../src/base/words/sides";
import { answerTasks } from "../../../src/cli/pool";
import { gridBots } from "../../../src/grid/bots/bots";
import { GRID_SETUP } from "../../../src/grid/content/setup";
import { gridCoach } from "../../../src/grid/review/coach";
import { playOut } from "../../../src/lab/run/game/play";
import { mightBots } from "../../../src/might/bots/bots";
import type { ReadyPuzzle } from "../../../src/might/content/puzzles/puzzle";
import { READY_PUZZLES } from "../../../src/might/content/puzzles/puzzles";
import { stateIn } from "../../../src/might/content/puzzles/scene";
import { FAIR_SETUP } from "../../../src/might/content/setup";
import { mightCoach } from "../../../src/might/review/coach";
import type { Command } from "../../../src/might/rules/command";
import { isWatched } from "../../../src/shared/session/tutor";
import { turnIn } from "../../../training/puzzles/lines";
import { endingsAfter, leadOver, type Lead } from "../../../training/puzzles/play-outs";

/** Far from the seeds that the puzzles were chosen on. */
const SEED = 700_001;
const PLAY_OUTS = 100;

export interface Tutored {
  readonly game: string;
  readonly level: Level;
  readonly activations: number;
  readonly warnings: number;
}

/** One side at this level against Veteran, with the tutor asked before each of its commands as it is at the table. */
function tutored<G extends Named & Coached>(
  coach: Coach<G>,
  bots: Bots<G>,
  setup: G["setup"],
  level: Level,
  n: number,
): Tutored {
  const { game } = coach;
  const side = n % 2 === 0 ? "A" : "B";
  const seats: PerSide<Bot<G>> = { A: bots.veteran, B: bots.veteran, [side]: bots[level] };
  const { commands, outcomes, fault } = playOut(coach, setup, seats, SEED + n);
  if (fault) throw new Error(fault.detail);
  let [activations, warnings] = [0, 0];
  for (const [at, command] of commands.entries()) {
    const view = game.view(outcomes[at]!.state, side);
    const pending = game.pending(view);
    if (pending.side !== side) continue;
    if (command.kind === "activate") activations++;
    if (isWatched(pending.kind, command) && warningOf(coach, view, side, [command])) warnings++;
  }
  return { game: game.id, level, activations, warnings };
}

export interface Checked {
  /** Of the answer, in play-outs. */
  readonly leads: Record<"obvious" | "next", Lead>;
  /** Whether today's weights fail both of those plans. */
  readonly fails: boolean;
}

function checked({ scene, answer, rivals }: ReadyPuzzle): Checked {
  const state = stateIn(scene);
  const chanceOf = (plan: readonly Command[]): number =>
    chanceOfPlan(mightCoach.game, mightCoach.judge, state, turnIn(state).fighter.side, plan);
  const scores = (plan: readonly Command[]): Outlook[] => endingsAfter(scene, plan, SEED, [0, PLAY_OUTS]);
  const ours = scores(answer);
  const next = leadOver(ours, scores(rivals.next));
  const obvious = deepEqual(rivals.obvious, rivals.next) ? next : leadOver(ours, scores(rivals.obvious));
  const fails = Object.values(rivals).every((plan) => chanceOf(answer) > chanceOf(plan));
  return { leads: { obvious, next }, fails };
}

const JOBS = {
  puzzles: (n: number) => checked(READY_PUZZLES[n]!),
  tutor(task: number) {
    const [level, n] = [LEVELS[task % LEVELS.length]!, Math.floor(task / LEVELS.length)];
    return [
      tutored(mightCoach, mightBots, FAIR_SETUP, level, n),
      tutored(gridCoach, gridBots, GRID_SETUP, level, n),
    ];
  },
};

answerTasks<number>(JOBS[workerData as keyof typeof JOBS]);

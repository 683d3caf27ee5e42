import type { Bot } from "../../../base/core/bot";
import { seededDice, seededRandom } from "../../../base/core/dice";
import type { GameTypes, OutcomeOf } from "../../../base/core/game";
import { perSide, type PerSide, type Side } from "../../../base/core/side";
import type { GameRecords } from "../../../base/files/record";
import type { Named } from "../../../base/words/sides";
import { drawSeed } from "./series";

/** What the lab needs to know of a game beyond its rules. */
export type Arena<G extends Named> = Pick<GameRecords<G>, "game" | "winner">;

export interface Fault {
  readonly kind: "refused" | "stall" | "exception";
  readonly detail: string;
}

type Playout<G extends GameTypes> = (
  { readonly winner: Side | "draw"; readonly fault: null } | { readonly winner: null; readonly fault: Fault }
) & {
  /** Those that were accepted. With the set-up and the seed, they are the whole game. */
  readonly commands: readonly G["command"][];
  /** The opening, and then what each command led to. */
  readonly outcomes: readonly OutcomeOf<G>[];
};

/** Several times what the longest legal game needs. */
const MAX_DECISIONS = 50_000;

/** Plays one game to its end or its first fault. Each bot gets only its side's view, and chance of its own. */
export function playOut<G extends Named>(
  arena: Arena<G>,
  setup: G["setup"],
  bots: PerSide<Bot<G>>,
  seed: number,
): Playout<G> {
  const { game } = arena;
  const commands: G["command"][] = [];
  const outcomes: OutcomeOf<G>[] = [];
  const failed = (kind: Fault["kind"], detail: string): Playout<G> => ({
    winner: null,
    fault: { kind, detail },
    commands,
    outcomes,
  });
  const dice = seededDice(seed);
  const chance = perSide((side) => seededRandom(drawSeed(seed, side === "A" ? 1 : 2)));
  try {
    const opening = game.start(setup);
    if (!opening.ok) return failed("refused", `set-up: ${JSON.stringify(opening.refusal)}`);
    outcomes.push(opening.value);
    let { state } = opening.value;
    for (let decisions = 0; decisions < MAX_DECISIONS; decisions++) {
      const winner = arena.winner(state);
      if (winner) return { winner, fault: null, commands, outcomes };
      const { kind, side } = game.pending(state);
      const chosen: readonly G["command"][] = side
        ? bots[side](game.view(state, side), side, chance[side]).commands
        : [{ kind: "roll-off" }];
      if (chosen.length === 0) return failed("stall", `no answer to "${kind}"`);
      for (const command of chosen) {
        const outcome = game.apply(state, command, dice);
        if (!outcome.ok) return failed("refused", JSON.stringify({ side, command, why: outcome.refusal }));
        commands.push(command);
        outcomes.push(outcome.value);
        state = outcome.value.state;
      }
    }
    return failed("stall", `not over after ${MAX_DECISIONS} decisions`);
  } catch (error) {
    return failed("exception", String(error));
  }
}

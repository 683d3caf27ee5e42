import type { Bot } from "../bots/bot";
import { seededDice, seededRandom } from "../core/dice";
import type { Game, GameTypes } from "../core/game";
import { perSide, type PerSide, type Side } from "../core/side";

/** What the lab needs to know of a game beyond its rules. */
export interface Arena<G extends GameTypes> {
  readonly game: Game<G>;
  readonly rollOff: G["command"];
  /** Null until the game is over. */
  winner(state: G["state"]): Side | "draw" | null;
}

export interface Fault {
  readonly kind: "refused" | "stall" | "exception";
  readonly detail: string;
}

export interface Playout<G extends GameTypes> {
  /** Null after a fault. */
  readonly winner: Side | "draw" | null;
  readonly fault: Fault | null;
  /** Those that were accepted. With the set-up and the seed, they are the whole game. */
  readonly commands: readonly G["command"][];
}

/** Several times what the longest legal game needs. */
const MOST_DECISIONS = 50_000;

/** A seed that is unrelated to those drawn from neighbouring seeds. */
export function drawSeed(seed: number, n: number): number {
  return (Math.floor(seededRandom(seed)() * 0x1_0000_0000) + n) >>> 0;
}

/** Plays one game to its end or its first fault. Each bot gets only its side's view, and chance of its own. */
export function playOut<G extends GameTypes>(
  arena: Arena<G>,
  setup: G["setup"],
  bots: PerSide<Bot<G>>,
  seed: number,
): Playout<G> {
  const { game } = arena;
  const commands: G["command"][] = [];
  const failed = (kind: Fault["kind"], detail: string): Playout<G> => ({
    winner: null,
    fault: { kind, detail },
    commands,
  });
  const dice = seededDice(seed);
  const chance = perSide((side) => seededRandom(drawSeed(seed, side === "A" ? 1 : 2)));
  try {
    const opening = game.start(setup);
    if (!opening.ok) return failed("refused", `set-up: ${JSON.stringify(opening.refusal)}`);
    let { state } = opening.value;
    for (let decisions = 0; decisions < MOST_DECISIONS; decisions++) {
      const winner = arena.winner(state);
      if (winner) return { winner, fault: null, commands };
      const { kind, side } = game.pending(state);
      const chosen = side ? bots[side](game.view(state, side), side, chance[side]).commands : [arena.rollOff];
      if (chosen.length === 0) return failed("stall", `no answer to "${kind}"`);
      for (const command of chosen) {
        const outcome = game.apply(state, command, dice);
        if (!outcome.ok) return failed("refused", JSON.stringify({ side, command, why: outcome.refusal }));
        commands.push(command);
        state = outcome.value.state;
      }
    }
    return failed("stall", `not over after ${MOST_DECISIONS} decisions`);
  } catch (error) {
    return failed("exception", String(error));
  }
}

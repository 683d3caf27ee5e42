import { createHash } from "node:crypto";
import type { Bot } from "../../../src/base/core/bot";
import { seededDice, seededRandom } from "../../../src/base/core/dice";
import type { Game, GameTypes } from "../../../src/base/core/game";
import { gridBots } from "../../../src/grid/bots/bots";
import { grid } from "../../../src/grid/rules/game";
import { DEFAULT_OPTIONS as GRID_OPTIONS } from "../../../src/grid/rules/options";
import { mightBots } from "../../../src/might/bots/bots";
import { might } from "../../../src/might/rules/game";
import { DEFAULT_OPTIONS as MIGHT_OPTIONS } from "../../../src/might/rules/options";
import { scoreOf } from "../../../src/might/rules/victory";
import content from "./pinned-content.json";

type PinnedLevel = "novice" | "veteran";

const players = { A: "", B: "" };
const nth = <T>(items: readonly T[], n: number) => items[n % items.length]!;

/** The order of an object's fields is no part of a game. */
function inOrder(_key: string, value: unknown) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Only commands and faces are hashed, so states, events and options are free to gain fields. */
function summaryOf<G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  bot: Bot<G>,
  seed: number,
  score: (state: G["state"]) => { A: number; B: number },
) {
  const dice = seededDice(seed);
  const random = { A: seededRandom(1000 + seed), B: seededRandom(2000 + seed) };
  const played: [G["command"], number[]][] = [];
  const opening = game.start(setup);
  if (!opening.ok) throw new Error(`Refused: ${JSON.stringify(opening.refusal)}`);
  let { state } = opening.value;
  for (let decisions = 0; game.pending(state).kind !== "over"; decisions++) {
    if (decisions > 20_000) throw new Error("The game does not end");
    const { side } = game.pending(state);
    const commands = side ? bot(game.view(state, side), side, random[side]).commands : [{ kind: "roll-off" }];
    for (const command of commands) {
      const faces: number[] = [];
      const outcome = game.apply(state, command, () => {
        faces.push(dice());
        return faces.at(-1)!;
      });
      if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify([command, outcome.refusal])}`);
      played.push([command, faces]);
      state = outcome.value.state;
    }
  }
  const { A, B } = score(state);
  const hash = createHash("sha256").update(JSON.stringify(played, inOrder)).digest("hex").slice(0, 16);
  return `${A} to ${B} in ${played.length} commands, ${hash}`;
}

/** Every fourth game has the optional rules. An option added since the first release takes its default. */
function mightGame(level: PinnedLevel, seed: number, more = {}) {
  const { options, warbands, battlefields } = content.might;
  const optional = seed % 4 === 0 && { traits: true, criticals: true };
  const setup = {
    options: { ...MIGHT_OPTIONS, ...options, ...optional, ...more },
    battlefield: nth(battlefields, seed),
    players,
    warbands: { A: nth(warbands, seed), B: nth(warbands, seed + 1 + Math.floor(seed / warbands.length)) },
  };
  return summaryOf(might, setup, mightBots[level], seed, scoreOf);
}

function gridGame(level: PinnedLevel, seed: number) {
  const { options, forces, maps } = content.grid;
  const setup = {
    options: { ...GRID_OPTIONS, ...options, hitAndRun: seed % 4 === 0 },
    map: nth(maps, Math.floor(seed / 2)),
    players,
    forces: { A: nth(forces, seed), B: nth(forces, seed + 1) },
  };
  return summaryOf(grid, setup, gridBots[level], seed, ({ points }) => points);
}

/** Each plays a level against itself, on copies of the first release's content, and sums the game up in a line. */
export const PINNED_GAMES = {
  might: mightGame,
  missions: (level: PinnedLevel, seed: number) =>
    mightGame(level, seed, { missions: seed % 5 === 0 ? "themed" : "competitive", rounds: 5 }),
  grid: gridGame,
};

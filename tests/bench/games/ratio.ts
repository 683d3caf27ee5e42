import { createRequire } from "node:module";
import { seededDice } from "../../../src/base/core/dice";
import { playOut } from "../../../src/lab/run/game/play";
import { mightSetup } from "../../../src/lab/run/game/series";
import { mightMatchUp } from "../../../src/lab/run/match-ups";
import { mightBots } from "../../../src/might/bots/bots";
import { mightRecords } from "../../../src/might/records";
import { might } from "../../../src/might/rules/game";
import { allowed } from "../../might/rules/scenario";

interface Units {
  units: { x: number; y: number; life: number }[];
}

/** Gives how many things it did. */
type Batch = () => number;

const TURNS = 20;
const TURN_MS = 100;

function perSecond(batch: Batch, ms: number): number {
  const began = performance.now();
  let done = 0;
  while (performance.now() - began < ms) done += batch();
  return (1000 * done) / (performance.now() - began);
}

function ourCommands(): Batch {
  const games = Array.from({ length: 10 }, (_, seed) => {
    const setup = mightSetup(mightMatchUp(), seed);
    const { commands } = playOut(mightRecords, setup, { A: mightBots.veteran, B: mightBots.veteran }, seed);
    return { seed, commands, opening: allowed(might.start(setup)).state };
  });
  return () => {
    for (const { seed, commands, opening } of games) {
      const dice = seededDice(seed);
      commands.reduce((state, command) => allowed(might.apply(state, command, dice)).state, opening);
    }
    return games.reduce((sum, { commands }) => sum + commands.length, 0);
  };
}

function peerMoves(manifest: string): Batch {
  const { CreateGameReducer, InitializeGame } = createRequire(manifest)("boardgame.io/internal");
  const game = {
    setup: (): Units => ({ units: Array.from({ length: 20 }, (_, y) => ({ x: 0, y, life: 5 })) }),
    moves: { step: ({ G }: { G: Units }, unit: number) => void G.units[unit]!.x++ },
    // Its undo stack would grow with every move, and ours keeps none.
    disableUndo: true,
  };
  const reducer = CreateGameReducer({ game });
  const opening = InitializeGame({ game, numPlayers: 2 });
  return () => {
    let state = opening;
    for (let n = 0; n < 200; n++)
      state = reducer(state, { type: "MAKE_MOVE", payload: { type: "step", args: [n % 20], playerID: "0" } });
    if (state.G.units[0].x !== 10) throw new Error("boardgame.io did not apply the moves");
    return 200;
  };
}

export function ratio(manifest: string) {
  const [ours, peer] = [ourCommands(), peerMoves(manifest)];
  for (const batch of [ours, peer]) perSecond(batch, 1000);
  // Once warm they take short turns, so that a machine whose speed drifts treats both alike.
  let [commandsPerSecond, peerMovesPerSecond] = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    commandsPerSecond += perSecond(ours, TURN_MS) / TURNS;
    peerMovesPerSecond += perSecond(peer, TURN_MS) / TURNS;
  }
  return { ratio: commandsPerSecond / peerMovesPerSecond, commandsPerSecond, peerMovesPerSecond };
}

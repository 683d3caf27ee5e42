import type { Played } from "./game/digest";

/** Five numbers a game, in one block: all that a row of the CSV needs. */
export type GameLog = Int32Array;

type LoggedGame = Pick<Played, "share" | "vp" | "first" | "edge"> & { readonly index: number };

const WIDTH = 5;

export function emptyLog(games: number): GameLog {
  return new Int32Array(games * WIDTH);
}

/** The first number is 0 until a game is logged, and then 1, 2 or 3 for a loss, a draw or a win. */
export function logGame(log: GameLog, index: number, { share, vp, first, edge }: Played): void {
  log.set([2 * share + 1, ...vp, first, edge], index * WIDTH);
}

export function loggedGames(log: GameLog): LoggedGame[] {
  const games: LoggedGame[] = [];
  for (let index = 0; index * WIDTH < log.length; index++) {
    const [result = 0, ours = 0, theirs = 0, first, edge] = log.subarray(index * WIDTH, (index + 1) * WIDTH);
    if (result > 0)
      games.push({
        index,
        share: (result - 1) / 2,
        vp: [ours, theirs],
        first: first ? 1 : 0,
        edge: edge ? 1 : 0,
      });
  }
  return games;
}

/** Without the room for games that are still to come. */
export function loggedPart(log: GameLog): GameLog {
  return log.subarray(0, log.findLastIndex((number) => number !== 0) + 1);
}

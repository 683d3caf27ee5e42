// Games whose margin is a known function of the list, plus noise, so that a search costs no real game.
import { sumBy } from "es-toolkit";
import { seededRandom } from "../../../../../src/base/core/dice";
import type { MightMatchUp } from "../../../../../src/lab/content/experiment";
import type { Played } from "../../../../../src/lab/run/game/digest";
import { seatingOf, type Series } from "../../../../../src/lab/run/game/series";
import type { Searching } from "../../../../../src/lab/run/search/search";
import type { Warband } from "../../../../../src/might/rules/warband";

export type Strength = (warband: Warband) => number;

export interface Game {
  readonly list: Warband;
  readonly stream: number;
  readonly series: MightMatchUp & Series;
  readonly index: number;
}

/** Drones are best, then Soldiers, and many are better than few. */
export const SWARMS: Strength = ({ fighters }) =>
  sumBy(
    fighters,
    (each) => (each.class === "drone" ? 0.7 : each.class === "soldier" ? 0.62 : 0.3) * Math.sqrt(each.might),
  );

/** Whoever picks the edge gains this much. */
export const EDGE_VP = 3;

function hashOf(text: string): number {
  let hash = 0;
  for (let n = 0; n < text.length; n++) hash = (Math.imul(hash, 31) + text.charCodeAt(n)) | 0;
  return hash >>> 0;
}

export function fakeWorld(strength: Strength, seed = 1): Searching & { readonly games: Game[] } {
  const games: Game[] = [];
  const play: Searching["play"] = (tasks) =>
    Promise.resolve(
      tasks.map(({ series, index }): Played => {
        if (series.game !== "might") throw new Error("Not a Might game");
        const [list, enemy] = series.armies;
        games.push({ list, stream: series.seed, series, index });
        const seating = seatingOf(series, index);
        const random = seededRandom(
          hashOf(`${seating.seed} ${index} ${list.fighters.map((each) => each.class + each.might).join()}`),
        );
        const edge = (seating.seed + index) % 2 === 0 ? 0 : 1;
        const luck = 11 * (random() + random() + random() - 1.5);
        const margin = Math.round(
          strength(list) - strength(enemy) + luck + (edge === 0 ? EDGE_VP : -EDGE_VP),
        );
        const share = (Math.sign(margin) + 1) / 2;
        return {
          fault: null,
          share,
          vp: [50 + margin, 50],
          sources: [{}, {}],
          wipeOut: false,
          first: 0,
          edge,
          armies: [[], []],
        };
      }),
    );
  return { seed, play, stage: () => undefined, games };
}

import { must } from "../../../base/core/result";
import type { PerSide, Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import type { MatchUp, Two } from "../../content/experiment";
import type { VpSource } from "../../content/findings";
import type { Fault } from "./play";
import { both, type Seating } from "./series";

export type Sources = Partial<Record<VpSource, number>>;

/** What one fighter did in one game. */
export interface Deeds {
  readonly side: Side;
  damage: number;
  kills: number;
  /** Where, as fractions of the board, turned so that its own edge is at y = 1. */
  died: Point | null;
}

/** What either game tells the lab of a finished game. */
export interface Report {
  readonly vp: PerSide<number>;
  readonly sources: PerSide<Sources>;
  /** Won by killing every enemy, whatever the VP. */
  readonly wipeOut: boolean;
  readonly first: Side;
  readonly edge: Side;
  /** In the order of the armies' lists. */
  readonly deeds: readonly Deeds[];
}

/** A finished game, told by contender and by army rather than by seat. */
export interface Played {
  readonly fault: null;
  /** The first contender's: 1 for a win, ½ for a draw, 0 for a loss. */
  readonly share: number;
  readonly vp: Two<number>;
  readonly sources: Two<Sources>;
  readonly wipeOut: boolean;
  /** The contender who went first, and the one who had the edge. */
  readonly first: 0 | 1;
  readonly edge: 0 | 1;
  readonly armies: Two<readonly Deeds[]>;
}

export type Digest = Played | { readonly fault: Fault };

export function digestFrom(report: Report, winner: Side | "draw", { scored, armies }: Seating): Played {
  const contender = (side: Side): 0 | 1 => (side === scored ? 0 : 1);
  const byContender = <T>(values: PerSide<T>): Two<T> =>
    both((which) => values[contender("A") === which ? "A" : "B"]);
  return {
    fault: null,
    share: winner === "draw" ? 0.5 : Number(winner === scored),
    vp: byContender(report.vp),
    sources: byContender(report.sources),
    wipeOut: report.wipeOut,
    first: contender(report.first),
    edge: contender(report.edge),
    armies: both((army) => report.deeds.filter(({ side }) => armies[side] === army)),
  };
}

export function noDeeds(
  fighters: readonly { readonly id: string; readonly side: Side }[],
): Map<string, Deeds> {
  return new Map(fighters.map(({ id, side }) => [id, { side, damage: 0, kills: 0, died: null }]));
}

/** `died` is where the target fell, if it did. */
export function noteBlow(
  deeds: ReadonlyMap<string, Deeds>,
  { attacker, target }: { readonly attacker: string; readonly target: string },
  damage: number,
  died: Point | null,
): void {
  const striker = must(deeds.get(attacker), "attacker");
  striker.damage += damage;
  if (!died) return;
  striker.kills++;
  must(deeds.get(target), "target").died = died;
}

/** Cells of 2″, or the squares of the largest map. */
export function cellsAcross(matchUp: MatchUp): number {
  return matchUp.game === "might" ? 12 : Math.max(0, ...matchUp.maps.map(({ size }) => size));
}

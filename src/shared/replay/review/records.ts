import { perSide, type PerSide, type Side } from "../../../base/core/side";
import type { Best, Deeds } from "../../../base/review/best";
import type { Pictured } from "../../kit/icons/icons";

export interface RecordRow extends Deeds {
  readonly pictured: Pictured & { readonly photo?: string };
  readonly name: string;
  readonly fallen: boolean;
}

/** What every fighter did, whichever game it is. */
export interface Records {
  /** The game's words for a fighter, and for what holding ground pays. */
  readonly unit: string;
  readonly earnings: string;
  /** The best first. */
  readonly rows: PerSide<readonly RecordRow[]>;
}

export function rowsOf<Unit extends RecordRow["pictured"] & { readonly side: Side }>(
  ranked: readonly Best<Unit>[],
  nameOf: (unit: Unit) => string,
  hasFallen: (unit: Unit) => boolean,
): Records["rows"] {
  return perSide((side) =>
    ranked
      .filter(({ unit }) => unit.side === side)
      .map(({ unit, ...deeds }) => ({
        ...deeds,
        pictured: unit,
        name: nameOf(unit),
        fallen: hasFallen(unit),
      })),
  );
}

/** A side that did nothing has no best. */
export function isBest({ rows }: Records, side: Side, row: RecordRow): boolean {
  return row === rows[side][0] && row.damage + row.earned > 0;
}

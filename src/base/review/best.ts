import { perSide, type PerSide, type Side } from "../core/side";

/** What one fighter did, at one moment or in a whole game. */
export interface Deeds {
  readonly id: string;
  readonly kills: number;
  readonly damage: number;
  /** The Fate or points that the ground it held paid. */
  readonly earned: number;
}

export const NO_DEEDS = { kills: 0, damage: 0, earned: 0 } as const;

export interface Best<Unit> extends Deeds {
  readonly unit: Unit;
}

/** Every fighter's record, by most `merit`, then most kills, then most damage. */
export function recordsOf<Unit extends { readonly id: string }>(
  units: readonly Unit[],
  deeds: readonly Deeds[],
  merit: (deeds: Deeds) => number,
): Best<Unit>[] {
  return units
    .map((unit) => {
      const own = deeds.filter(({ id }) => id === unit.id);
      const sum = (what: keyof typeof NO_DEEDS): number => own.reduce((total, deed) => total + deed[what], 0);
      return { unit, id: unit.id, kills: sum("kills"), damage: sum("damage"), earned: sum("earned") };
    })
    .sort((a, b) => merit(b) - merit(a) || b.kills - a.kills || b.damage - a.damage || b.earned - a.earned);
}

/** Each side's first in the records. Null if none did anything. */
export function bestOf<Unit extends { readonly side: Side }>(
  records: readonly Best<Unit>[],
): PerSide<Best<Unit> | null> {
  return perSide(
    (side) => records.find(({ unit, damage, earned }) => unit.side === side && damage + earned > 0) ?? null,
  );
}

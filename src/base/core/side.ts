export type Side = "A" | "B";

export const SIDES: readonly Side[] = ["A", "B"];

export type PerSide<T> = Readonly<Record<Side, T>>;

export function opponent(side: Side): Side {
  return side === "A" ? "B" : "A";
}

export function perSide<T>(valueOf: (side: Side) => T): PerSide<T> {
  return { A: valueOf("A"), B: valueOf("B") };
}

/** The side with more, or null when they are level. */
export function ahead(values: PerSide<number>): Side | null {
  if (values.A === values.B) return null;
  return values.A > values.B ? "A" : "B";
}

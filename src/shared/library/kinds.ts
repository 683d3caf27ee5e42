/** The tab of the library that holds this kind of item. */
export function tabOf(kind: string): string {
  return kind.endsWith("s") ? kind : `${kind}s`;
}

/** "warbands", "house rules". */
export function pluralOf(kind: string): string {
  return tabOf(kind).replaceAll("-", " ");
}

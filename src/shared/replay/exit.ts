/** The history state of a replay that the lab opened. */
export const FROM_LAB = "from-lab";

/** A finished game would only open on its review again. */
export function exitOf(id: string, over: boolean): { readonly href: string; readonly title: string } {
  if (history.state === FROM_LAB) return { href: "/lab", title: "Back to the lab" };
  return over ? { href: "/", title: "Home" } : { href: `/game/${id}`, title: "Back to the game" };
}

/** The history state of a replay that the lab opened. */
export const FROM_LAB = "from-lab";

export function exitOf(id: string): { readonly href: string; readonly title: string } {
  return history.state === FROM_LAB
    ? { href: "/lab", title: "Back to the lab" }
    : { href: `/game/${id}`, title: "Back to the game" };
}

import type { Actor, DeedReader } from "../../../shared/table/marks/trail";
import { standing } from "../../rules/figures";
import type { Grid } from "../../rules/game";
import type { State } from "../../rules/types";
import { centreOf, RADIUS } from "./tokens";

export function actorsOf(state: State): Actor[] {
  return standing(state).map(({ id, side, at }) => ({ id, side, at: centreOf(at), radius: RADIUS }));
}

export const deedOf: DeedReader<Grid> = (event, before) => {
  const actor = (id: string): Actor | undefined => actorsOf(before).find((each) => each.id === id);
  if (event.kind === "attacked") {
    const [by, on] = [actor(event.attack.attacker), actor(event.attack.target)];
    return by && on && { by, blow: { on, damage: event.damage } };
  }
  if (event.kind !== "moved" && event.kind !== "activation-ended")
    return event.kind === "edited" ? "wipe" : undefined;
  const by = actor(event.figure);
  return by && (event.kind === "moved" ? { by, path: event.path.map(centreOf) } : { by });
};

import type { Actor, DeedReader } from "../../../shared/table/marks/trail";
import { radiusOf } from "../../rules/classes";
import { standing } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import type { State } from "../../rules/state";

export function actorsOf(state: State): Actor[] {
  return standing(state).map((each) => ({ ...each, radius: radiusOf(each) }));
}

export const deedOf: DeedReader<Might> = (event, before) => {
  const actor = (id: string): Actor | undefined => actorsOf(before).find((each) => each.id === id);
  if (event.kind === "attack-resolved") {
    const { attacker, target, targetMight } = event.attack;
    const [by, on] = [actor(attacker), actor(target)];
    return by && on && { by, blow: { on, damage: targetMight - event.mightLeft } };
  }
  if (event.kind !== "moved" && event.kind !== "activation-ended")
    return event.kind === "edited" ? "wipe" : undefined;
  const by = actor(event.fighter);
  return by && (event.kind === "moved" ? { by, path: event.path } : { by });
};

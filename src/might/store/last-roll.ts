import { perSide, type Side } from "../../base/core/side";
import type { Match } from "../../base/match/match";
import { rolled } from "../rules/die";
import type { EventOf } from "../rules/event";
import { might, type Might } from "../rules/game";
import type { State, StepOf } from "../rules/state";

type LastRoll =
  | EventOf<"attack-resolved">
  | { readonly kind: "roll-off"; readonly dice: StepOf<"roll-off">["dice"]; readonly winner: Side | null };

/** The latest attack or roll-off that was settled, unless another die has been rolled since. */
export function lastRoll({ moments }: Match<Might>): LastRoll | null {
  for (let index = moments.length - 1; index >= 0; index--) {
    const events = might.viewEvents(moments[index]?.entry.events ?? [], "spectator");
    const before: State["step"] | undefined = moments[index - 1]?.state.step;
    for (const event of events.toReversed()) {
      if (["activated", "attack-rolled", "rolled-off"].includes(event.kind)) return null;
      // The set-up's roll-off is about the shrines, and would mislead beside anything later.
      if (event.kind === "edge-picked") return null;
      if (event.kind === "attack-resolved") return event;
      if (event.kind !== "roll-off-settled") continue;
      const faces = events.find((each) => each.kind === "rolled-off")?.faces;
      const dice = faces
        ? perSide((side) => rolled(faces[side]))
        : before?.kind === "roll-off" && before.dice;
      return dice ? { kind: "roll-off", dice, winner: event.winner } : null;
    }
  }
  return null;
}

export function lastFateGained({ moments }: Match<Might>): EventOf<"fate-gained"> | undefined {
  return moments
    .flatMap(({ entry }) => might.viewEvents(entry.events, "spectator"))
    .findLast((event) => event.kind === "fate-gained");
}

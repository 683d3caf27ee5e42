import { perSide, type Side } from "../../base/core/side";
import type { Match } from "../../base/match/match";
import { rolled } from "../rules/die";
import type { EventOf } from "../rules/event";
import { might, type Might } from "../rules/game";
import type { State, StepOf } from "../rules/state";

const ROLLS = ["activated", "attack-rolled", "rolled-off"];

interface LastAttack {
  /** Of the command that rolled it. */
  readonly number: number;
  /** As the dice finally lay, before the blow. */
  readonly state: State;
  readonly step: StepOf<"attack-roll">;
}

/** The latest attack, open or settled, unless another die has been rolled since. */
export function lastAttack({ moments }: Match<Might>): LastAttack | null {
  const number = moments.findLastIndex(({ entry }) => entry.events.some(({ kind }) => ROLLS.includes(kind)));
  const last = moments.slice(Math.max(0, number)).findLast(({ state }) => state.step.kind === "attack-roll");
  const state = last && might.view(last.state, "spectator");
  return state?.step.kind === "attack-roll" ? { number, state, step: state.step } : null;
}

interface LastRollOff {
  readonly dice: StepOf<"roll-off">["dice"];
  readonly winner: Side | null;
}

/** The latest roll-off that was settled, unless another die has been rolled since. */
export function lastRollOff({ moments }: Match<Might>): LastRollOff | null {
  for (let index = moments.length - 1; index >= 0; index--) {
    const events = might.viewEvents(moments[index]?.entry.events ?? [], "spectator");
    const before: State["step"] | undefined = moments[index - 1]?.state.step;
    for (const event of events.toReversed()) {
      if (ROLLS.includes(event.kind)) return null;
      // The set-up's roll-off is about the shrines, and would mislead beside anything later.
      if (event.kind === "edge-picked") return null;
      if (event.kind !== "roll-off-settled") continue;
      const faces = events.find((each) => each.kind === "rolled-off")?.faces;
      const dice = faces
        ? perSide((side) => rolled(faces[side]))
        : before?.kind === "roll-off" && before.dice;
      return dice ? { dice, winner: event.winner } : null;
    }
  }
  return null;
}

export function lastFateGained({ moments }: Match<Might>): EventOf<"fate-gained"> | undefined {
  return moments
    .flatMap(({ entry }) => might.viewEvents(entry.events, "spectator"))
    .findLast((event) => event.kind === "fate-gained");
}

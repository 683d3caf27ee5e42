import { scriptedDice } from "../../base/core/dice";
import { must } from "../../base/core/result";
import { turnOf } from "../rules/activation";
import { apply } from "../rules/game";
import type { Square } from "../rules/square";
import type { Attack, Command, Outcome, Standing, State } from "../rules/types";

/** What a play does, as far as can be told before its dice. */
export interface Rehearsal {
  /** As the play leaves it, before any turn is passed or blow landed. */
  readonly table: State;
  /** The one that acts, where it ends. */
  readonly figure: Standing | null;
  /** It begins where the figure stood. */
  readonly path: readonly Square[] | null;
  readonly attack: Attack | null;
  /** Whether the figure can go no further. */
  readonly settled: boolean;
}

/** For a legal command. */
export function played(state: State, command: Command, faces: readonly number[] = [1, 1]): Outcome {
  const outcome = apply(state, command, scriptedDice(faces));
  return must(outcome.ok ? outcome.value : null, "legal command");
}

export function rehearse(view: State, commands: readonly Command[]): Rehearsal {
  let table = view;
  const events = commands.flatMap((command) => {
    const outcome = played(table, command);
    if (["deploy", "activate", "move"].includes(command.kind)) table = outcome.state;
    return outcome.events;
  });
  const turn = turnOf(table);
  return {
    table,
    figure: turn.ok ? turn.value.figure : null,
    path: events.find((event) => event.kind === "moved")?.path ?? null,
    attack: events.find((event) => event.kind === "attacked")?.attack ?? null,
    settled: turn.ok && (turn.value.activation.moved || commands.at(-1)?.kind === "end"),
  };
}

import { must } from "../../../base/core/result";
import { actionsLeft } from "../../rules/activation";
import type { Command } from "../../rules/command";
import type { Event } from "../../rules/event";
import { findStanding, withFighter } from "../../rules/fighters";
import { apply } from "../../rules/game";
import type { Attack, Standing, State } from "../../rules/state";

/** What a play does, as far as can be told before its dice. */
export interface Rehearsal {
  readonly commands: readonly Command[];
  readonly events: readonly Event[];
  /** As the play leaves it, before any turn is passed or blow landed. */
  readonly table: State;
  /** The one that acts, where it ends. */
  readonly fighter: Standing | null;
  readonly strike: { readonly attack: Attack; readonly dice: number } | null;
  readonly fate: number;
  /** The actions that an attack leaves unspent. */
  readonly kept: number;
  /** Whether it ends the activation. */
  readonly closes: boolean;
}

/** For a legal command. Every die shows `face`. */
export function played(state: State, command: Command, face = 1): { state: State; events: readonly Event[] } {
  const outcome = apply(state, command, () => face);
  return must(outcome.ok ? outcome.value : null, "legal command");
}

const CLOSING: readonly Command["kind"][] = ["end", "defend", "finish"];

export function rehearse(view: State, commands: readonly Command[]): Rehearsal {
  const events: Event[] = [];
  let table = view;
  for (const command of commands) {
    const outcome = played(table, command);
    events.push(...outcome.events);
    if (![...CLOSING, "accept", "confirm-deployment"].includes(command.kind)) table = outcome.state;
  }
  const found = "activation" in table.step ? findStanding(table, table.step.activation.fighter) : null;
  const last = commands.at(-1);
  const fighter = found?.ok ? { ...found.value, defending: last?.kind === "defend" } : null;
  const rolled = events.find((event) => event.kind === "attack-rolled");
  return {
    commands,
    events,
    table: fighter ? withFighter(table, fighter) : table,
    fighter,
    strike: rolled ? { attack: rolled.attack, dice: rolled.faces.length } : null,
    fate: events.filter(({ kind }) => kind === "fate-spent").length,
    kept: rolled && "activation" in table.step ? actionsLeft(table.step.activation) : 0,
    closes: last !== undefined && CLOSING.includes(last.kind),
  };
}

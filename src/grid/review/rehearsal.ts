import { scriptedDice } from "../../base/core/dice";
import { must } from "../../base/core/result";
import type { Play } from "../../base/review/analysis";
import { count } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { clauses } from "../../base/words/review/reason";
import { turnOf } from "../rules/activation";
import { standing } from "../rules/figures";
import { apply, type Grid } from "../rules/game";
import { terrainAt } from "../rules/map";
import type { Square } from "../rules/square";
import { earnsPoint } from "../rules/turns";
import type { Attack, Command, Outcome, Standing, State } from "../rules/types";
import { named } from "../words/names";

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

function groundAt(state: State, square: Square): string {
  if (earnsPoint(state, square)) return " to an objective's side";
  return terrainAt(state.map, square) === "cover" ? " into cover" : "";
}

function inWords(view: State, { figure, path, attack, settled }: Rehearsal): Phrase {
  if (view.step.kind === "deploy") return ["Deploy as shown on the board."];
  if (!figure) return ["Stop the turn early."];
  const who = named(view, figure.id);
  if (!path && !attack) return settled ? phrase`${who}: stop where it stands.` : phrase`Activate ${who}.`;
  const steps = [
    path ? [`move ${count(path.length - 1, "square")}${groundAt(view, figure.at)}`] : [],
    attack ? phrase`attack ${named(view, attack.target)}` : [],
  ];
  return phrase`${who}: ${clauses(steps)}.`;
}

export function playOf(view: State, commands: readonly Command[]): Play<Grid> {
  const rehearsal = rehearse(view, commands);
  const { table, figure, path, attack } = rehearsal;
  const { step } = view;
  return {
    commands,
    unit: figure?.id ?? null,
    paths: path ? [path] : [],
    target: attack?.target ?? null,
    placed: step.kind === "deploy" ? standing(table, step.side).map(({ id, at }) => ({ unit: id, at })) : [],
    words: inWords(view, rehearsal),
  };
}

import { bestOf } from "../../base/core/bot";
import type { Side } from "../../base/core/side";
import type { Play } from "../../base/review/analysis";
import { count } from "../../base/words/numbers";
import { phrase, type Phrase } from "../../base/words/phrase";
import { clauses } from "../../base/words/review/reason";
import { standing } from "../rules/figures";
import type { Grid } from "../rules/game";
import { terrainAt } from "../rules/map";
import type { Square } from "../rules/square";
import { earnsPoint } from "../rules/turns";
import type { Command, State } from "../rules/types";
import { named, squareName } from "../words/names";
import { rehearse, type Rehearsal } from "./rehearsal";

function groundAt(state: State, square: Square): string {
  if (earnsPoint(state, square)) return " to an objective's side";
  return terrainAt(state.map, square) === "cover" ? " into cover" : "";
}

/** The board shows the rest. */
function lineUp(table: State, side: Side): Phrase {
  const chief = bestOf(standing(table, side), ({ life }) => life);
  return chief ? phrase`Deploy with ${named(table, chief.id)} at ${squareName(chief.at)}.` : ["Deploy."];
}

function inWords(view: State, { table, figure, path, attack, settled }: Rehearsal): Phrase {
  if (view.step.kind === "deploy") return lineUp(table, view.step.side);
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

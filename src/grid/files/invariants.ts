import { quoted } from "../../base/files/problem";
import { figureAt, findStanding, isStanding, ready } from "../rules/figures";
import { canEnter } from "../rules/map";
import { optionsOutOfBounds } from "../rules/options";
import type { Event, Figure, State } from "../rules/types";

function inSetting({ options, round }: State): string | null {
  const [option] = optionsOutOfBounds(options);
  if (option) return `the option ${quoted(option)} is out of bounds`;
  return round > options.turnLimit ? `it is game turn ${round} of ${options.turnLimit}` : null;
}

function faultOf(state: State, figure: Figure): string | null {
  if (figure.life > figure.fullLife) return "has more life than it began with";
  if (!isStanding(figure)) return state.round > 0 && figure.life > 0 ? "is alive but not on the board" : null;
  if (figure.life === 0) return "is slain but still on the board";
  if (!canEnter(state.map, figure.at)) return "is where no figure can stand";
  return figureAt(state, figure.at) === figure ? null : "shares its square";
}

function inFigures(state: State, before?: State): string | null {
  const { figures } = state;
  // The log names the figures of old events from the latest state.
  if (before?.figures.some(({ id }, index) => figures[index]?.id !== id)) return "a figure has vanished";
  for (const figure of figures) {
    const fault = faultOf(state, figure);
    if (fault) return `figure ${quoted(figure.id)} ${fault}`;
  }
  return null;
}

function namedIn(event: Event): string[] {
  if (event.kind === "attacked") return [event.attack.attacker, event.attack.target];
  if (event.kind === "scored") return [...event.figures.A, ...event.figures.B];
  if (event.kind === "edited") return "unit" in event.edit ? [event.edit.unit] : [];
  return "figure" in event ? [event.figure] : [];
}

function inIds({ figures }: State, events: readonly Event[]): string | null {
  const ids = new Set(figures.map(({ id }) => id));
  if (ids.size < figures.length) return "two figures have the same id";
  const unknown = events.flatMap(namedIn).find((id) => !ids.has(id));
  return unknown === undefined ? null : `there is no figure ${quoted(unknown)}`;
}

function inStep(state: State): string | null {
  const { step, round } = state;
  if (step.kind !== "over" && (step.kind === "deploy") !== (round === 0))
    return `that step does not belong in game turn ${round}`;
  if (step.kind === "activate" && (step.left === 0 || ready(state, step.side).length === 0))
    return "the side to play can activate no figure";
  if (step.kind !== "act") return null;
  const active = findStanding(state, step.activation.figure);
  return active.ok && active.value.side === step.side ? null : "the active figure can't be active";
}

/** Only what the engine and the table take for granted. Whether each move was legal is not asked. */
export function brokenInvariant(state: State, events: readonly Event[], before?: State): string | null {
  return inSetting(state) ?? inFigures(state, before) ?? inIds(state, events) ?? inStep(state);
}

import type { EditTerms } from "../../base/words/edit";
import type { Accent } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import { readAlike } from "../../base/words/sides";
import { figureOf } from "../rules/figures";
import type { Square } from "../rules/square";
import type { Figure, State } from "../rules/types";

export const EDIT_TERMS: EditTerms = { health: "life", purse: "Points" };

export function figureName(figure: Pick<Figure, "name" | "number">): string {
  const name = shownName(figure.name) || "Figure";
  return figure.number === null ? name : `${name} ${figure.number}`;
}

/** Colour can't be heard, so a figure with a namesake among the enemy has its side spelt out. */
export function named(state: State, id: string): Accent {
  const figure = figureOf(state, id);
  const name = figureName(figure);
  const shared = state.figures.some(
    (other) => other.side !== figure.side && readAlike(figureName(other), name),
  );
  return { text: shared ? `${name} (${state.colours[figure.side]})` : name, tone: figure.side };
}

/** People count from 1. */
export function squareName({ x, y }: Square): string {
  return `column ${x + 1}, row ${y + 1}`;
}

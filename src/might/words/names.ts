import type { EditTerms } from "../../base/words/edit";
import { list } from "../../base/words/numbers";
import { capital, type Accent } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import { readAlike } from "../../base/words/sides";
import { fighterOf } from "../rules/fighters";
import type { Obstacle } from "../rules/refusal";
import type { Fighter, State } from "../rules/state";
import type { Piece } from "../rules/terrain";
import { profileName } from "./classes";

export const EDIT_TERMS: EditTerms = { health: "Might", purse: "Fate" };

export function fighterName(
  fighter: Pick<Fighter, "name" | "number" | "class"> & Partial<Pick<Fighter, "profile">>,
): string {
  const name = shownName(fighter.name) || profileName(fighter.profile ?? { name: capital(fighter.class) });
  return fighter.number === null ? name : `${name} ${fighter.number}`;
}

/** Colour can't be heard, so a fighter with a namesake among the enemy has its side spelt out. */
export function named(state: State, id: string): Accent {
  const fighter = fighterOf(state, id);
  const name = fighterName(fighter);
  const shared = state.fighters.some(
    (other) => other.side !== fighter.side && readAlike(fighterName(other), name),
  );
  return { text: shared ? `${name} (${state.colours[fighter.side]})` : name, tone: fighter.side };
}

export function shrinesNamed(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? "shrine" : "shrines"} ${list(numbers)}`;
}

export function pieceName(piece: Pick<Piece, "look">): string {
  return piece.look.replace("-", " ");
}

/** Fit for the middle of a sentence: "the wood", "Flamer 2". */
export function obstacleNamed(state: State, obstacle: Obstacle): string | Accent {
  return "piece" in obstacle ? `the ${pieceName(obstacle.piece)}` : named(state, obstacle.fighter);
}

export function obstacleName(state: State, obstacle: Obstacle): string {
  const name = obstacleNamed(state, obstacle);
  return typeof name === "string" ? name : name.text;
}

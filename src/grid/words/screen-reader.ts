import { opponent } from "../../base/core/side";
import { bearing } from "../../base/words/bearing";
import { list } from "../../base/words/numbers";
import { figureAt, isStanding, standing } from "../rules/figures";
import { terrainAt } from "../rules/map";
import { sightingOf } from "../rules/sight";
import { isAdjacent, squaresBetween, type Square } from "../rules/square";
import { earnsPoint } from "../rules/turns";
import type { Figure, Standing, State } from "../rules/types";
import { figureName, named, squareName } from "./names";
import { squareInWords } from "./terrain";

type Status = "waiting" | "ready" | "active" | "spent" | "killed";

export function statusOf({ step }: State, figure: Figure): Status {
  if (figure.life === 0) return "killed";
  if (!isStanding(figure)) return "waiting";
  if (step.kind === "act" && step.activation.figure === figure.id) return "active";
  return figure.activated && step.kind !== "over" ? "spent" : "ready";
}

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  waiting: "not yet deployed",
  ready: "ready",
  active: "active",
  spent: "has activated",
  killed: "slain",
};

/** A square, and whoever stands on it. */
export function spotInWords(state: State, square: Square): string {
  const figure = figureAt(state, square);
  if (figure) return positionInWords(state, figure);
  const terrain = terrainAt(state.map, square);
  return terrain ? squareInWords(terrain, square) : "Off the board";
}

function enemiesInWords(state: State, figure: Standing): string[] {
  const { side, at } = figure;
  const enemies = standing(state, opponent(side));
  const beside = enemies.filter((enemy) => isAdjacent(at, enemy.at));
  if (beside.length > 0) return [`adjacent to ${list(beside.map(({ id }) => named(state, id).text))}`];
  const [nearest] = enemies.sort((one, other) => squaresBetween(at, one.at) - squaresBetween(at, other.at));
  if (!nearest) return [];
  const way = `${squaresBetween(at, nearest.at)} squares to the ${bearing(at, nearest.at)}`;
  const { sight } = sightingOf(state, nearest, figure);
  return [
    `nearest enemy ${named(state, nearest.id).text} ${way}`,
    ...(sight === "clear" ? [] : [`${sight} from it`]),
  ];
}

/** What a token and its place on the board say, in words. */
export function positionInWords(state: State, figure: Figure): string {
  const status = statusOf(state, figure);
  const parts = [figureName(figure)];
  if (status !== "killed") parts.push(`life ${figure.life} of ${figure.fullLife}`);
  parts.push(STATUS_WORDS[status]);
  if (isStanding(figure)) {
    parts.push(`at ${squareName(figure.at)}`);
    if (terrainAt(state.map, figure.at) === "cover") parts.push("in cover");
    if (earnsPoint(state, figure.at)) parts.push("beside an objective");
    parts.push(...enemiesInWords(state, figure));
  }
  return parts.join(", ");
}

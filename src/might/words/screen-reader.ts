import { opponent } from "../../base/core/side";
import { distance, type Point } from "../../base/geometry/point";
import { bearing } from "../../base/words/bearing";
import { inches, list } from "../../base/words/numbers";
import { leadersOf } from "../missions/field";
import { gapBetween, inContact, isKilled, isStanding, standing } from "../rules/fighters";
import { regenerated } from "../rules/round";
import { shrinesOf, shrinesReached, shrinesWillPay } from "../rules/shrines";
import type { Fighter, Standing, State } from "../rules/state";
import { profileName } from "./classes";
import { fighterName, named, pieceName, shrinesNamed } from "./names";
import { obstaclesNamed, sighting } from "./sight";
import { pieceInWords, piecesAt } from "./terrain";

type Status = "waiting" | "ready" | "active" | "spent" | "killed";

export function statusOf({ step }: State, fighter: Fighter): Status {
  if (isKilled(fighter)) return "killed";
  if (!isStanding(fighter)) return "waiting";
  if ("activation" in step && step.activation.fighter === fighter.id) return "active";
  return fighter.activated && step.kind !== "over" ? "spent" : "ready";
}

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  waiting: "not yet deployed",
  ready: "ready",
  active: "active",
  spent: "has activated",
  killed: "killed",
};

function pointInWords({ x, y }: Point): string {
  return `${x.toFixed(1)}″ from the west and ${y.toFixed(1)}″ from the north`;
}

/** A bare point of the board. */
export function spotInWords(state: State, at: Point): string {
  const shrine = shrinesOf(state).find((each) => distance(each.at, at) < 0.5);
  const pieces = piecesAt(state, at).map((piece) => `in the ${pieceInWords(piece)}`);
  return [`${shrine ? `Shrine ${shrine.number}` : "Cursor"} at ${pointInWords(at)}`, ...pieces].join(", ");
}

function shelterInWords(state: State, fighter: Standing, enemy: Standing): string[] {
  const { sight, obstacles } = sighting(state, enemy, fighter);
  if (sight === "clear") return [];
  return [
    `${sight === "hidden" ? "hidden from it by" : "covered from it by"} ${obstaclesNamed(state, obstacles)}`,
  ];
}

function enemiesInWords(state: State, fighter: Standing): string[] {
  const enemies = standing(state, opponent(fighter.side));
  const touching = enemies.filter((enemy) => inContact(fighter, enemy));
  if (touching.length > 0)
    return [`in contact with ${list(touching.map(({ id }) => named(state, id).text))}`];
  const [nearest] = enemies.toSorted((one, other) => gapBetween(fighter, one) - gapBetween(fighter, other));
  if (!nearest) return [];
  const gap = inches(gapBetween(fighter, nearest));
  return [
    `nearest enemy ${named(state, nearest.id).text} ${gap} to the ${bearing(fighter.at, nearest.at)}`,
    ...shelterInWords(state, fighter, nearest),
  ];
}

const places = new WeakMap<Point, { readonly others: readonly unknown[]; readonly words: string }>();

/** Every row of the rosters asks at every command, and the answer changes only when something has moved. */
function placeInWords(state: State, fighter: Standing): string {
  const others = [
    state.terrain,
    state.shrines,
    state.looted,
    state.round,
    ...state.fighters.map(({ at }) => at),
  ];
  const known = places.get(fighter.at);
  if (known?.others.every((each, index) => each === others[index])) return known.words;
  const shrines = shrinesReached(state, [fighter]);
  const words = [
    `at ${pointInWords(fighter.at)}`,
    ...piecesAt(state, fighter.at).map((piece) => `in the ${pieceName(piece)}`),
    ...enemiesInWords(state, fighter),
    ...(shrines.length > 0 ? [`holds ${shrinesNamed(shrines)}`] : []),
  ].join(", ");
  places.set(fighter.at, { others, words });
  return words;
}

function rankInWords({ options, fighters, missions }: State, { id, side }: Fighter): string[] {
  if (options.missions === "none") return [];
  const leader = leadersOf(fighters, side).find(({ unit }) => unit.id === id);
  if (!leader) return [];
  const marked = missions.some(({ marks }) => marks.includes(id));
  return [`leader of Command ${leader.command}`, ...(marked ? ["marked for Assassination"] : [])];
}

function mendingInWords(state: State, fighter: Fighter): string[] {
  const might = regenerated(fighter, fighter.might);
  return might > fighter.might && shrinesWillPay(state) ? [`will regenerate to ${might}`] : [];
}

/** What a token and its place on the board say, in words. */
export function positionInWords(state: State, fighter: Fighter): string {
  const parts = [fighterName(fighter), profileName(fighter.profile)];
  if (!isKilled(fighter)) parts.push(`Might ${fighter.might} of ${fighter.cost}`);
  parts.push(
    ...mendingInWords(state, fighter),
    ...rankInWords(state, fighter),
    STATUS_WORDS[statusOf(state, fighter)],
  );
  if (fighter.defending) parts.push("defending");
  if (isStanding(fighter)) parts.push(placeInWords(state, fighter));
  return parts.join(", ");
}

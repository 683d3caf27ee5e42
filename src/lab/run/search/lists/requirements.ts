// What a question must meet. Each throws a message for the user, before any game is played.
import { uniq } from "es-toolkit";
import type { Warband } from "../../../../might/rules/warband";
import { className } from "../../../../might/words/classes";
import type { ImproveQuestion } from "../../../content/lists";
import { ownName } from "../../../words/names";
import { mightMatchUp } from "../../match-ups";
import { problemsOf } from "../../problems";
import { seedsOf } from "../search";
import { gamesASeed, MOST_FRESH_GAMES } from "./bouts";
import { headsOf, type Space } from "./space";

/** The ratings take memory by the square of the lists tried. */
const MOST_GAMES = 20_000;

export function requireGames(games: number, least: number): void {
  if (!Number.isInteger(games) || games < least || games > MOST_GAMES)
    throw new Error(`The number of games must be a whole number from ${least} to ${MOST_GAMES}.`);
}

export function requirePlayable(list: Warband, space: Space, seed: number): void {
  const { enemies, options, deploys } = space;
  if (enemies.length < 1 || enemies.length > 2) throw new Error("Pick one enemy or two.");
  const problems = enemies.flatMap((enemy) =>
    problemsOf({ kind: "match-up", name: "", seed, games: 2, matchUp: mightMatchUp([list, enemy], options) }),
  );
  if (problems.length > 0) throw new Error(uniq(problems).join(" "));
  const fresh = { seed: seedsOf(seed).fresh, from: 0, count: MOST_FRESH_GAMES / gamesASeed(space) };
  const cramped = [list, ...enemies].find((each) => !deploys(each, fresh));
  if (cramped) throw new Error(`${ownName(cramped)} has no room to deploy on some battlefields.`);
}

export function requireOwned({ warband, options, locked = [], owned }: ImproveQuestion): void {
  if (!owned) return;
  const stock = new Map(Object.entries(owned));
  const fixed = warband.fighters.filter((_, place) => locked.includes(place));
  for (const { class: id } of fixed) {
    const [heads, most] = [headsOf(fixed, id), stock.get(id) ?? 0];
    if (heads > most)
      throw new Error(
        `More fighters are locked than you own of the class ${className(id, options)}: ${heads} against ${most}.`,
      );
  }
}

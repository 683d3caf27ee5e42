// What Improve my list and Break my rules are asked, and what they answer, as plain JSON. See `run/search/lists`.
import type { ClassName } from "../../might/rules/classes";
import type { Options } from "../../might/rules/options";
import type { Recruit, Warband } from "../../might/rules/warband";
import type { Advantage } from "./findings";

/** The most games that each search plays in all, unless it is told otherwise. */
export const IMPROVE_GAMES = 3000;
export const BREAK_GAMES = 3000;

export interface ImproveQuestion {
  /** It plays as the first army, with side A's handicap if there is one. */
  readonly warband: Warband;
  /** One or two, each legal as the second army. */
  readonly enemies: readonly Warband[];
  readonly options: Options;
  /** The places in the list of the fighters that must stay exactly as they are. */
  readonly locked?: readonly number[];
  /** The most of each class that may be fielded, locked fighters included. A class that is left out is not owned. */
  readonly owned?: Readonly<Record<ClassName, number>>;
  /** The most to play in all, at least 300. */
  readonly games?: number;
}

/** Some fighters leave, some join, and some stay with another Might. */
export interface Change {
  readonly dropped: readonly Recruit[];
  readonly added: readonly Recruit[];
  readonly altered: readonly { readonly fighter: Recruit; readonly might: number }[];
  /** The difference that it makes on top of the changes before it, seed by seed. */
  readonly worth: Advantage;
}

/** Every figure is from seeds that the search did not choose on. */
export interface Improvement {
  readonly question: ImproveQuestion;
  /** False if nothing was better beyond noise. Then `warband` is the question's, and `after` is `before`. */
  readonly improved: boolean;
  readonly warband: Warband;
  readonly before: Advantage;
  readonly after: Advantage;
  /** The best other list less the question's, seed by seed, even if it was not taken. Null if none could deploy. */
  readonly gain: Advantage | null;
  /** In order, they turn the old list into the new, and their worths add up to the gain. */
  readonly changes: readonly Change[];
  /** The games behind each figure. */
  readonly freshGames: number;
  /** How many lists were played. */
  readonly tried: number;
  /** All that were played. */
  readonly games: number;
}

export interface BreakQuestion {
  readonly options: Options;
  /** Each legal as the second army. The author's two, fitted to the rules, unless given. */
  readonly enemies?: readonly Warband[];
  /** The most to play in all, at least 1,000. */
  readonly games?: number;
}

export interface StrongList {
  /** It carries no rules: whoever saves it knows their name. */
  readonly warband: Warband;
  /** Against both enemies together. */
  readonly result: Advantage;
  /** Against each of them. */
  readonly against: readonly Advantage[];
}

export interface ClassWorth {
  readonly class: ClassName;
  /**
   * "taken": one of the strongest lists has it. "never": none has, and the best list that was found with a real share
   * of it is behind them beyond noise. "unclear": none has, but no loss was shown. "barred": no legal list was found
   * with it.
   */
  readonly verdict: "taken" | "never" | "unclear" | "barred";
  /** That best list, and its result less the mean of the strongest lists', seed by seed. Null if it was not played. */
  readonly trial: { readonly warband: Warband; readonly gap: Advantage; readonly games: number } | null;
}

/** Every figure is from seeds that the search did not choose on. */
export interface BrokenRules {
  readonly options: Options;
  /** The author's two, as they were fielded. */
  readonly enemies: readonly Warband[];
  /** One to three that differ in kind, the highest score first. */
  readonly lists: readonly StrongList[];
  /** Every class of these rules. */
  readonly classes: readonly ClassWorth[];
  /** Of whoever picks the edge, when each of the author's two meets itself with no handicap. */
  readonly edge: Advantage;
  readonly edgeGames: number;
  /** The games behind each list's result. */
  readonly freshGames: number;
  /** How many lists were played. */
  readonly tried: number;
  /** All that were played. */
  readonly games: number;
}

/** The share of its points that a list must spend on a class to be a trial of it. */
export const REAL_SHARE = 0.2;

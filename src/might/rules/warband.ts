import type { Colour } from "../../base/core/colours";
import { profileOf, type ClassName, type Rarity } from "./classes";
import type { HouseRules, Options } from "./options";
import type { Trait } from "./traits";

export interface Recruit {
  readonly name: string;
  readonly class: ClassName;
  readonly might: number;
  /** The name of its picture, when that is not its class's own. */
  readonly icon?: string;
  /** A small picture of the miniature, as a data: URL. */
  readonly photo?: string;
}

export interface Warband {
  readonly name: string;
  readonly fighters: readonly Recruit[];
  readonly colour?: Colour;
  /** Counts only when the option is on (M36). */
  readonly trait?: Trait;
  /** A copy of those that it was built for, if not the author's. A game's own options alone judge it at set-up. */
  readonly rules?: HouseRules;
  /** The library's id of the set that was copied, by which later edits are found. */
  readonly rulesId?: string;
}

export type WarbandProblem =
  | { readonly code: "bad-might"; readonly name: string; readonly might: number }
  | { readonly code: "no-such-class"; readonly class: ClassName }
  | { readonly code: "no-fighters" }
  | { readonly code: "too-many-fighters"; readonly fighters: number; readonly limit: number }
  | { readonly code: "over-points"; readonly points: number; readonly limit: number }
  | { readonly code: "too-many-rare"; readonly rare: number; readonly limit: number }
  | {
      readonly code: "too-few-basic";
      readonly basic: number;
      readonly needed: number;
      readonly percent: number;
    };

/** Whether the players may agree to overlook it. A warband must still have fighters, each with a class and some Might. */
export function isWaivable({ code }: WarbandProblem): boolean {
  return code !== "bad-might" && code !== "no-such-class" && code !== "no-fighters";
}

/** H2. */
export function costOf(recruit: Recruit, options: Options): number {
  return recruit.might + options.surcharge + (profileOf(options, recruit.class)?.surcharge ?? 0);
}

export function pointsOf(warband: Warband, options: Options): number {
  return warband.fighters.reduce((sum, fighter) => sum + costOf(fighter, options), 0);
}

export function countOf(warband: Warband, rarity: Rarity, options: Options): number {
  return warband.fighters.filter((fighter) => profileOf(options, fighter.class)?.rarity === rarity).length;
}

export function basicNeeded(warband: Warband, options: Options): number {
  return Math.ceil((warband.fighters.length * options.minBasicPercent) / 100);
}

/** The classes that it names and these rules lack. */
export function missingClasses(warband: Warband, options: Options): ClassName[] {
  return [...new Set(warband.fighters.map((fighter) => fighter.class))].filter(
    (id) => !profileOf(options, id),
  );
}

/** Every way in which the warband breaks M1, M2 and H2. `limit` is for a side with a handicap. */
export function warbandProblems(
  warband: Warband,
  options: Options,
  limit = options.points,
): WarbandProblem[] {
  const problems: WarbandProblem[] = warband.fighters
    .filter(({ might }) => !Number.isSafeInteger(might) || might < 1)
    .map(({ name, might }) => ({ code: "bad-might", name, might }));
  const missing = missingClasses(warband, options);
  for (const id of missing) problems.push({ code: "no-such-class", class: id });
  const { maxFighters, maxRare, minBasicPercent: percent } = options;
  const fighters = warband.fighters.length;
  const points = pointsOf(warband, options);
  const rare = countOf(warband, "rare", options);
  const basic = countOf(warband, "basic", options);
  const needed = basicNeeded(warband, options);
  if (fighters === 0) problems.push({ code: "no-fighters" });
  if (fighters > maxFighters) problems.push({ code: "too-many-fighters", fighters, limit: maxFighters });
  if (points > limit) problems.push({ code: "over-points", points, limit });
  if (rare > maxRare) problems.push({ code: "too-many-rare", rare, limit: maxRare });
  // A missing class might be Basic.
  if (basic < needed && missing.length === 0)
    problems.push({ code: "too-few-basic", basic, needed, percent });
  return problems;
}

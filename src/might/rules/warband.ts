import type { Colour } from "../../base/core/colours";
import { CLASSES, type ClassName, type Rarity } from "./classes";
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
}

export const MAX_FIGHTERS = 16;
export const MAX_RARE = 2;

export type WarbandProblem =
  | { readonly code: "bad-might"; readonly name: string; readonly might: number }
  | { readonly code: "no-fighters" }
  | { readonly code: "too-many-fighters"; readonly fighters: number }
  | { readonly code: "over-points"; readonly points: number; readonly limit: number }
  | { readonly code: "too-many-rare"; readonly rare: number }
  | { readonly code: "too-few-basic"; readonly basic: number; readonly needed: number };

/** Whether the players may agree to overlook it. A warband must still have fighters, each with some Might. */
export function isWaivable({ code }: WarbandProblem): boolean {
  return code !== "bad-might" && code !== "no-fighters";
}

export function pointsOf(warband: Warband): number {
  return warband.fighters.reduce((sum, fighter) => sum + fighter.might, 0);
}

export function countOf(warband: Warband, rarity: Rarity): number {
  return warband.fighters.filter((fighter) => CLASSES[fighter.class].rarity === rarity).length;
}

export function basicNeeded(warband: Warband): number {
  return Math.ceil(warband.fighters.length / 2);
}

/** Every way in which the warband breaks M1 and M2. */
export function warbandProblems(warband: Warband, limit: number): WarbandProblem[] {
  const problems: WarbandProblem[] = warband.fighters
    .filter(({ might }) => !Number.isSafeInteger(might) || might < 1)
    .map(({ name, might }) => ({ code: "bad-might", name, might }));
  const fighters = warband.fighters.length;
  const points = pointsOf(warband);
  const rare = countOf(warband, "rare");
  const basic = countOf(warband, "basic");
  const needed = basicNeeded(warband);
  if (fighters === 0) problems.push({ code: "no-fighters" });
  if (fighters > MAX_FIGHTERS) problems.push({ code: "too-many-fighters", fighters });
  if (points > limit) problems.push({ code: "over-points", points, limit });
  if (rare > MAX_RARE) problems.push({ code: "too-many-rare", rare });
  if (basic < needed) problems.push({ code: "too-few-basic", basic, needed });
  return problems;
}

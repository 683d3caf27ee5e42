import type { Outlook } from "../core/judge";
import type { Grade } from "./analysis";

/** Either is enough. The points speak where the game is all but decided, and no play moves the chance. */
const MISTAKE: Outlook = { chance: 0.03, margin: 1 };
const BLUNDER: Outlook = { chance: 0.1, margin: 2.5 };

export function gradeOf({ chance, margin }: Outlook): Grade {
  if (chance >= BLUNDER.chance || margin >= BLUNDER.margin) return "blunder";
  if (chance >= MISTAKE.chance || margin >= MISTAKE.margin) return "mistake";
  return chance + margin > 0 ? "good" : "best";
}

export function isMistake(cost: Outlook): boolean {
  return gravityOf(cost) >= 1;
}

/** Whether the win chance tells the cost, or only the points do. */
export function costsChance({ chance }: Outlook): boolean {
  return chance >= MISTAKE.chance;
}

/** In mistakes of the least size that is named. */
export function gravityOf({ chance, margin }: Outlook): number {
  return Math.max(chance / MISTAKE.chance, margin / MISTAKE.margin);
}

type Order = (one: Outlook, other: Outlook) => number;

/** Those that cost win chance come first, and the points rank the rest. */
function orderBy(weightOf: (cost: Outlook) => number): Order {
  const told = (cost: Outlook): number => (costsChance(cost) ? weightOf(cost) : 0);
  return (one, other) => told(other) - told(one) || gravityOf(other) - gravityOf(one);
}

export const costliestFirst: Order = orderBy(({ chance }) => chance);

/** The judge is steadier on points than on chance, so a cost that the points bear out is the likelier to be real. */
export const surestFirst: Order = orderBy(({ chance, margin }) => chance + 0.05 * margin);

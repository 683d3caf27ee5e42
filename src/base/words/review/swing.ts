import { SIDES, type PerSide } from "../../core/side";
import { count } from "../numbers";
import { phrase, type Phrase } from "../phrase";
import { sideNamed, type Sides } from "../sides";
import { sentences } from "./reason";

/** A change of win chance. "Points" would be taken for the score's. */
export function winsIn100(chance: number): string {
  return `${count(Math.round(Math.abs(chance) * 100), "win")} in 100`;
}

interface Split {
  readonly change: number;
  readonly dice: number;
  readonly decision: number;
  readonly loss: PerSide<number>;
}

function part(wins: number, what: string): string {
  return wins === 0 ? `none from ${what}` : `${Math.abs(wins)} ${wins > 0 ? "from" : "lost to"} ${what}`;
}

/** A smaller loss is not worth a sentence. */
const NOTABLE = 0.03;

/** "Invaders up 9 wins in 100: 12 from the dice, 3 lost to the play." */
export function swingInWords(sides: Sides, { kind }: { readonly kind: string }, swing: Split): Phrase {
  const sign = swing.change < 0 ? -1 : 1;
  const wins = Math.round(sign * swing.change * 100);
  const dice = Math.round(sign * swing.dice * 100);
  const gainer = sideNamed(sides, sign > 0 ? "A" : "B");
  const lead = phrase`${gainer} up ${winsIn100(swing.change)}`;
  const faults = SIDES.filter((side) => swing.loss[side] >= NOTABLE).map(
    (side) =>
      phrase`Master's play was worth ${winsIn100(swing.loss[side])} more to ${sideNamed(sides, side)}.`,
  );
  if (wins === 0) return sentences([["The chances hardly moved."], ...faults]);
  if (kind === "edit" || kind === "concession") return phrase`${lead}, by the ${kind}.`;
  return sentences([
    phrase`${lead}: ${part(dice, "the dice")}, ${part(wins - dice, "the play")}.`,
    ...faults,
  ]);
}

const COMPARED = {
  better: "Better than in the game",
  same: "About the same as in the game",
  worse: "Worse than in the game",
};

export function retryInWords(
  compared: keyof typeof COMPARED,
  { grade, price }: { readonly grade: string; readonly price: string },
): Phrase {
  const lead = { text: COMPARED[compared], tone: "strong" } as const;
  if (price === "") return phrase`${lead}, and ${grade === "best" ? "" : "nearly "}as good as Master's play.`;
  return phrase`${lead}${compared === "better" ? ", but it still" : ": it"} gives away ${price}.`;
}

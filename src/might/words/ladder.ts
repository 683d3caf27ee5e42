import { count } from "../../base/words/numbers";
import { LADDER } from "../content/ladder/ladder";
import type { Rung } from "../content/ladder/rung";
import type { Forfeit, Help, Merit } from "../content/ladder/stars";

export const WIN = "Win the battle";

export const FAIR_PLAY =
  "Only a win earns stars. After a hint or a take-back it earns just one, but Undo is free.";

export const COST_OF_HELP =
  "Winning this game will then earn one star at most. Stars that you already have are kept.";

const FORFEITS: Readonly<Record<Forfeit, string>> = {
  "set-up": "it was begun on a different version of this battle",
  seats: "a side has changed hands, or the enemy its level",
  sandbox: "the sandbox has been used",
  "real-dice": "real dice can’t be checked",
};

const HELPS: Readonly<Record<Help, string>> = { hint: "a hint", "take-back": "a take-back" };

export function numberedTitle(rung: Rung): string {
  return `${LADDER.indexOf(rung) + 1}. ${rung.title}`;
}

export function hazardWords(hazard: Forfeit): string {
  return `Play on like this and the battle earns no stars: ${FORFEITS[hazard]}.`;
}

/** What holds the stars down, if anything does. */
export function limitWords({ forfeit, help }: Merit): string | null {
  if (forfeit) return `This game earns no stars: ${FORFEITS[forfeit]}.`;
  return help && `After ${HELPS[help]}, a win earns one star.`;
}

/** Under the stars of a finished battle. */
export function verdictWords(merit: Merit): { readonly title: string; readonly detail: string } {
  const title = merit.stars === 0 ? "No stars" : count(merit.stars, "star");
  if (merit.result !== "won") return { title, detail: "It takes a win to earn one." };
  const missed = merit.feats.filter(({ met }) => !met);
  const misses = missed.map(({ feat, count: reached }) => `${feat.words} (it came to ${reached}).`).join(" ");
  return { title, detail: limitWords(merit) ?? (misses ? `Missed: ${misses}` : "It can’t be done better.") };
}

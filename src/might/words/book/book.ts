import type { Book } from "../../../base/words/book/book";
import { ATTACKING, DEFENDING, EXTRAS, SIGHT, VICTORY } from "./fighting";
import { FATE, MOVING, ROUND } from "./playing";
import { BOARD, SET_UP, WARBANDS } from "./preparing";

export const MIGHT_BOOK: Book = {
  id: "might",
  title: "The Might game",
  summary:
    "Two warbands fight over shrines. Take turns to activate a fighter, roll a die for its actions, and spend them to move, attack or defend. Shrines pay Fate, which can change your dice or be kept for points. Fate and kills decide the winner.",
  credit: { author: "Deathzap", work: "Super Simple Universal Skirmish Rules", site: "deathzap.co.uk" },
  topics: [WARBANDS, BOARD, SET_UP, FATE, ROUND, MOVING, SIGHT, ATTACKING, DEFENDING, VICTORY, EXTRAS],
};

import type { Book } from "../../../base/words/book/book";
import { withDepartures } from "../../../base/words/book/departures";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { attackingTopic, defendingTopic, extrasTopic, sightTopic, victoryTopic } from "./fighting";
import { missionsBook } from "./missions";
import { fateTopic, movingTopic, roundTopic } from "./playing";
import { boardTopic, setUpTopic, warbandsTopic } from "./preparing";
import { workshopTopic } from "./workshop";

function written(options: Options): Book {
  return {
    id: "might",
    title: "The Might game",
    summary:
      "Two warbands fight over shrines. Take turns to activate a fighter, roll a die for its actions, and spend them to move, attack or defend. Shrines pay Fate, which can change your dice or be kept for points. Fate and kills decide the winner.",
    credit: { author: "Deathzap", work: "Super Simple Universal Skirmish Rules", site: "deathzap.co.uk" },
    topics: [
      warbandsTopic,
      boardTopic,
      setUpTopic,
      fateTopic,
      roundTopic,
      movingTopic,
      sightTopic,
      attackingTopic,
      defendingTopic,
      victoryTopic,
      extrasTopic,
      workshopTopic,
    ].map((topic) => topic(options)),
  };
}

/** The rules as these options play them, with each departure from the author's marked. */
export function mightBook(options: Options): Book {
  return withDepartures(written(options), written(DEFAULT_OPTIONS));
}

export function booksFor(options: Options): Book[] {
  return [mightBook(options), missionsBook(options)];
}

export const MIGHT_BOOK = mightBook(DEFAULT_OPTIONS);

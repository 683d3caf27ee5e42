import type { Narrator } from "../../../shared/table/log-lines";
import { grid, type Grid } from "../../rules/game";
import { narrate, narrateTakeBack } from "../../words/events";
import { narrateReason } from "../../words/reason";
import { isSetUp, placeOf, sumUp } from "../../words/summary";
import { terrainInWords } from "../../words/terrain";

export const narrator: Narrator<Grid> = {
  game: grid,
  narrate,
  narrateTakeBack,
  narrateReason,
  placeOf,
  sumUp,
  isSetUp,
  terrainInWords,
};

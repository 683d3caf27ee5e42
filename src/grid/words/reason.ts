import type { Why } from "../../base/core/bot";
import type { Side } from "../../base/core/side";
import { reasonInWords } from "../../base/words/computer";
import type { Phrase } from "../../base/words/phrase";
import { sideNamed } from "../../base/words/sides";
import type { State } from "../rules/types";
import { named } from "./names";

export function narrateReason(why: Why, side: Side, state: State): Phrase {
  return reasonInWords(
    why,
    sideNamed(state, side),
    (who) => state.figures.some(({ id }) => id === who) && named(state, who),
  );
}

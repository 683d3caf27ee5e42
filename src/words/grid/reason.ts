import type { Side } from "../../core/side";
import type { Why } from "../../core/why";
import type { State } from "../../rules/grid/types";
import { reasonInWords } from "../computer";
import type { Phrase } from "../phrase";
import { sideNamed } from "../sides";
import { named } from "./names";

export function narrateReason(why: Why, side: Side, state: State): Phrase {
  return reasonInWords(
    why,
    sideNamed(state, side),
    (who) => state.figures.some(({ id }) => id === who) && named(state, who),
  );
}

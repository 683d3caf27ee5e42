import type { Edited, EditRefusal } from "../core/edit";
import { phrase, saying, type Accent, type Phrase, type Saying } from "./phrase";
import { sideNamed, type Sides } from "./sides";

/** One game's words for what the sandbox changes. */
export interface EditTerms {
  readonly health: string;
  readonly purse: string;
}

type Who = (id: string) => Accent;

function change({ edit, was }: Edited<unknown>, state: Sides, who: Who, terms: EditTerms): Phrase {
  switch (edit.kind) {
    case "place":
      return phrase`${who(edit.unit)} is ${was === 0 ? "brought back" : "put in a new place"}`;
    case "health":
      return edit.value === 0
        ? phrase`${who(edit.unit)} is taken off the board`
        : phrase`${who(edit.unit)} goes from ${terms.health} ${was} to ${edit.value}`;
    case "ready":
      return phrase`${who(edit.unit)} is ready again`;
    case "purse":
      return phrase`${terms.purse} for ${sideNamed(state, edit.side)} changed from ${was} to ${edit.value}`;
  }
}

export function narrateEdit(event: Edited<unknown>, state: Sides, who: Who, terms: EditTerms): Saying {
  return saying(null, phrase`${{ text: "Sandbox:", tone: "strong" }} ${change(event, state, who, terms)}.`);
}

export function explainEdit(refusal: EditRefusal, who: Who): Saying {
  switch (refusal.code) {
    case "not-begun":
      return saying(null, "The position can be edited once both sides have deployed.");
    case "already-ready":
      return saying(null, phrase`${who(refusal.unit)} is already ready.`);
    case "bad-amount":
      return saying(null, `That must be a whole number from 0 to ${refusal.most}.`);
  }
}

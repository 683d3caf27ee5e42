import type { Why } from "../core/bot";
import { LEVEL_NAMES, type Level } from "../core/level";
import type { Side } from "../core/side";
import { phrase, saying, type Accent, type Phrase, type Saying } from "./phrase";
import { sideNamed, type Sides } from "./sides";

export function computerPrompt(state: Sides, { side, level }: { side: Side; level: Level }): Phrase {
  return phrase`${sideNamed(state, side)}: the computer (${LEVEL_NAMES[level]}) to play`;
}

export function notYours(state: Sides, side: Side): Saying {
  return saying(
    null,
    phrase`The computer plays ${sideNamed(state, side)}. You can take its seat in the menu.`,
  );
}

/** A reason that names nobody at its start is about the side. A file may name somebody who isn't there. */
export function reasonInWords(why: Why, side: Accent, nameOf: (id: string) => Accent | false): Phrase {
  const words = why.map((part) => (typeof part === "string" ? part : nameOf(part.who) || "somebody"));
  return typeof why[0] === "string" ? phrase`${side} ${words}.` : phrase`${words}.`;
}

/** For a table at which nobody is asked to do anything. */
export function watchedPrompt(state: Sides, side: Side | null): Phrase {
  return side ? phrase`${sideNamed(state, side)} to play` : ["The roll-off comes next"];
}

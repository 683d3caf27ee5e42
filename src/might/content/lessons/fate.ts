import { press, type Lesson } from "../../../base/lessons/lesson";
import { CENTRE } from "../../rules/board";
import { standing } from "../../rules/fighters";
import type { Might } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { shrinesReached } from "../../rules/shrines";
import { activate, attack, mendRoll, moveInto, walks } from "./goals";
import { block, round, staged } from "./stage";

export const FATE: Lesson<Might> = {
  id: "fate",
  title: "Fate and shrines",
  blurb: "Bend the dice, and earn the means to do it again.",
  ...staged({
    ground: "meadow",
    terrain: [round("wood", 4.5, 14, 2.4), block("ruin", 17, 14.5, 20.2, 17), round("pond", 6, 5, 1.7)],
    shrines: [CENTRE],
    fate: DEFAULT_OPTIONS.startingFate,
    cast: {
      A: [{ name: "Archer", class: "soldier", might: 8, icon: "archer", at: { x: 12, y: 18 } }],
      B: [{ name: "Raider", class: "soldier", might: 8, icon: "hood", at: { x: 17, y: 7 } }],
    },
  }),
  tasks: [
    {
      text: "Each side starts with 6 Fate. One Fate rerolls one of your dice, or adds 1 to it.",
      rule: "M11",
      ask: "Activate the Archer.",
      ...activate("a1", 1),
    },
    {
      text: "A 1: only one action. Fate is spent after you see the roll, so it's not too late.",
      rule: "M12",
      ask: "Press the purple Reroll button by the die.",
      keys: "Tab to it, then Enter",
      kinds: ["reroll"],
      slips: { raise: { rule: "M11", text: "Adding 1 would give only two actions. A reroll may give six." } },
      dice: [4],
      answer: () => ({ kind: "reroll", die: 0 }),
      isMet: () => true,
    },
    {
      text: "A 4! Now to win that Fate back. Each round, a shrine pays 1 to any side with a fighter within 3 inches.",
      rule: "M15",
      ask: "Move just inside the shrine's ring.",
      ...moveInto("a1", { x: 12, y: 14.2 }, 0.8),
      wrong: { rule: "M15", text: "You need to reach the shrine's ring with an action left for a shot." },
      isMet: (state) => shrinesReached(state, standing(state, "A")).length > 0,
    },
    {
      text: "The shrine is yours, with actions to spare.",
      rule: "M15",
      ask: "Shoot the Raider with every die left.",
      ...attack("b1", [3, 1]),
    },
    {
      text: "So close: a 3, and you need a 4.",
      rule: "M11",
      ask: "Press +1 under the 3 to make it a hit.",
      ...mendRoll((hits) => hits > 0),
      slips: {
        reroll: { rule: "M11", text: "A reroll might miss again. For the same Fate, +1 is certain." },
      },
      wrong: { rule: "M12", text: "Accepted as it lies, this roll misses. Fate must be spent first." },
    },
    {
      text: "A hit! After the Raider's move the round ends, and the shrine pays you. Then both sides roll to see who goes first.",
      rule: "M15",
      enemy: walks("b1", 1, { x: 19, y: 7 }),
      ...press("roll-off", "Press Roll off.", "Space"),
      dice: [6, 1],
    },
  ],
  ending: {
    text: "The higher roll goes first, and the loser may spend Fate to change that. You spent 2 Fate and won 1 back. A full game has five shrines to fight over.",
    rule: "M13",
    enemy: [{ command: { kind: "accept" } }],
  },
};

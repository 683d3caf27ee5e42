import type { Lesson } from "../../../base/lessons/lesson";
import { CENTRE } from "../../rules/board";
import type { Might } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { activate, attack, mendRoll } from "./goals";
import { block, round, staged } from "./stage";

export const WINNING: Lesson<Might> = {
  id: "winning",
  title: "Winning",
  blurb: "The last shot of the last round, with the scores level.",
  ...staged({
    ground: "desert",
    terrain: [
      block("ruin", 3, 9, 6.2, 11.4),
      round("rock", 19.5, 15.5, 1.5),
      block("building", 6, 3, 9.4, 5.4),
    ],
    shrines: [CENTRE],
    fate: 3,
    round: DEFAULT_OPTIONS.rounds,
    cast: {
      A: [
        { name: "Archer", class: "soldier", might: 2, icon: "archer", at: { x: 13, y: 14.5 } },
        {
          name: "Dragon",
          class: "monster",
          might: 12,
          icon: "dragon",
          at: { x: 7.5, y: 15 },
          activated: true,
        },
      ],
      B: [
        { name: "Raider", class: "soldier", might: 2, icon: "hood", at: { x: 16, y: 9 }, activated: true },
        {
          name: "Overlord",
          class: "monster",
          might: 12,
          icon: "overlord",
          at: { x: 8, y: 8 },
          activated: true,
        },
      ],
    },
  }),
  tasks: [
    {
      text: "After round 4, each Fate that you still hold scores 1 victory point (VP), and each kill scores 2. The score is 3–3, with one fighter left to act.",
      rule: "M34",
      ask: "Activate the Archer.",
      ...activate("a1", 2),
    },
    {
      text: "Wounds score nothing: only a kill will do. The Raider has 2 Might, so it takes two hits.",
      rule: "M34",
      ask: "Shoot the Raider with both dice.",
      ...attack("b1", [3, 5]),
    },
    {
      text: "One hit. Fate would cost you 1 point, and the kill is worth 2.",
      rule: "M34",
      ask: "Win the game: spend Fate on the 3.",
      ...mendRoll((_, mightLeft) => mightLeft === 0),
      kinds: ["raise", "reroll", "accept"],
      dice: [6],
      wrong: { rule: "M34", text: "That would not win: the 3 must become a hit, for just 1 Fate." },
      isMet: ({ step }) => step.kind === "over" && step.winner === "A",
    },
  ],
  ending: {
    text: "Victory, by 4 to 3! Hold shrines, finish off the wounded, and spend Fate only when it earns more than it costs. That is the whole Might game.",
    rule: "M34",
  },
};

import { press, type Lesson } from "../../../base/lessons/lesson";
import type { Might } from "../../rules/game";
import { activate, moveInto, walks } from "./goals";
import { block, round, staged } from "./stage";

export const MOVING: Lesson<Might> = {
  id: "moving",
  title: "Activating and moving",
  blurb: "Roll for actions, and spend them to cross the field.",
  ...staged({
    ground: "meadow",
    terrain: [
      round("pond", 16, 13.5, 1.5),
      round("marsh", 20, 13, 2),
      round("wood", 3.8, 9, 2.4),
      block("building", 3, 17, 6, 19.4),
      round("rock", 19, 4.5, 1.3),
    ],
    cast: {
      A: [
        { name: "Samurai", class: "warrior", might: 10, icon: "samurai", at: { x: 9, y: 17 } },
        { name: "Tiger", class: "beast", might: 8, icon: "tiger", at: { x: 16, y: 17 } },
      ],
      B: [
        { name: "Raider", class: "soldier", might: 8, icon: "hood", at: { x: 11, y: 3 } },
        { name: "Demon Dog", class: "beast", might: 5, icon: "hound", at: { x: 14, y: 3 } },
      ],
    },
  }),
  tasks: [
    {
      text: "You lead the orange fighters. On your turn you activate one of them, and it rolls a die for its actions.",
      rule: "M17",
      ask: "Click the Samurai to activate him.",
      ...activate("a1", 4),
    },
    {
      text: "A 4, so he has four actions. Each moves him up to 2 inches: one of the rings around him.",
      rule: "M18",
      ask: "Click in the gold circle, or drag him there.",
      ...moveInto("a1", { x: 9, y: 12.5 }, 1.2),
    },
    {
      text: "Well moved. He need not use every action, but none can be saved for later.",
      rule: "M17",
      ...press("end", "Press End activation.", "E"),
    },
    {
      text: "The sides take turns, one fighter at a time. Each fighter activates once in a round.",
      rule: "M16",
      enemy: walks("b1", 2, { x: 11, y: 7 }),
      ask: "Your turn again. Activate the Tiger.",
      ...activate("a2", 3),
    },
    {
      text: "A beast runs 3 inches an action. Water blocks the way and marsh counts double, but the best route is found for you.",
      rule: "M19",
      ask: "Move the Tiger to the circle beyond the pond.",
      ...moveInto("a2", { x: 15.5, y: 10 }, 1.2),
    },
  ],
  ending: {
    text: "That is the rhythm of the game: activate, roll, spend the actions. When every fighter has had its turn, a new round begins.",
    rule: "M16",
  },
};

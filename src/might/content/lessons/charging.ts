import { once, press, type Lesson } from "../../../base/lessons/lesson";
import type { Might } from "../../rules/game";
import { activate, attack, attacks, charge } from "./goals";
import { block, round, staged } from "./stage";

export const CHARGING: Lesson<Might> = {
  id: "charging",
  title: "Charging and defending",
  blurb: "Rush in for a better blow, or raise a shield.",
  ...staged({
    ground: "ash",
    terrain: [
      block("ruin", 2, 6.5, 5.2, 9),
      round("rock", 13, 11.5, 1.2),
      round("rubble", 21.5, 14, 1.4),
      block("high-wall", 10, 20, 14, 20.5),
    ],
    cast: {
      A: [
        { name: "Samurai", class: "warrior", might: 10, icon: "samurai", at: { x: 8, y: 15 } },
        { name: "Disciple", class: "warrior", might: 6, icon: "kick", at: { x: 17.5, y: 16 } },
      ],
      B: [
        { name: "Raider", class: "soldier", might: 10, icon: "hood", at: { x: 8, y: 10.5 } },
        { name: "Trooper", class: "soldier", might: 6, icon: "gas-mask", at: { x: 18, y: 7.5 } },
      ],
    },
  }),
  tasks: [
    {
      text: "Warriors can't shoot. They fight hand to hand, with their base touching the enemy's.",
      rule: "M24",
      ask: "Activate the Samurai.",
      ...activate("a1", 4),
    },
    {
      text: "Two actions will get him there, and leave two for the blow.",
      rule: "M27",
      ask: "Click the Raider to charge.",
      ...charge("a1", "b1"),
    },
    {
      text: "Equal Might needs a 4, but a charge adds 1 to each die. So a 3 will do.",
      rule: "M27",
      ask: "Strike the Raider with every die left.",
      ...attack("b1", [3, 1]),
    },
    {
      text: "The charge made that 3 a hit. The Raider, down to 5 Might, hits back with no bonus.",
      rule: "M27",
      enemy: attacks("b1", "a1", [2, 4]),
      ask: "He missed. Activate the Disciple.",
      ...activate("a2", 2),
    },
    {
      text: "Two actions won't reach the Trooper. But a warrior may spend one to defend, which takes 1 off every die rolled at him.",
      rule: "M33",
      ...press("defend", "Press Defend. You may step forward first.", "D"),
      kinds: ["defend", "move"],
      wrong: { rule: "M33", text: "Defending costs an action, and that move would leave none." },
      isMet: once("defended"),
    },
  ],
  ending: {
    text: "The Trooper would hit on 4, but against a defender he needs 5. The stance lasts until the Disciple next activates.",
    rule: "M31",
    enemy: attacks("b2", "a2", [4, 4]),
  },
};

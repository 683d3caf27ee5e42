import type { Lesson } from "../../../base/lessons/lesson";
import type { Might } from "../../rules/game";
import { activate, attack, attacks } from "./goals";
import { block, round, staged } from "./stage";

export const SHOOTING: Lesson<Might> = {
  id: "shooting",
  title: "Shooting and Might",
  blurb: "One number, Might, decides who hits and who falls.",
  ...staged({
    ground: "desert",
    terrain: [
      round("rock", 5, 12, 1.6),
      block("ruin", 18.5, 8, 21.7, 10.4),
      round("rubble", 20, 19, 1.3),
      block("building", 4, 4.5, 7.4, 7),
    ],
    cast: {
      A: [
        { name: "Archer", class: "soldier", might: 8, icon: "archer", at: { x: 10.5, y: 15.5 } },
        { name: "Musketeer", class: "soldier", might: 10, icon: "rifle", at: { x: 16, y: 16.5 } },
      ],
      B: [
        { name: "Raider", class: "soldier", might: 8, icon: "hood", at: { x: 12, y: 8 } },
        { name: "Overlord", class: "monster", might: 25, icon: "overlord", at: { x: 4.5, y: 2.5 } },
      ],
    },
  }),
  tasks: [
    {
      text: "The number beside each base is its Might: both its strength and its health. To attack, compare the two.",
      rule: "M26",
      showsLookup: true,
      ask: "Activate the Archer.",
      ...activate("a1", 3),
    },
    {
      text: "Each action buys one die. It is 8 against 8, so a 4 or more hits.",
      rule: "M25",
      ask: "Click the Raider, then roll all 3 dice.",
      ...attack("b1", [2, 5, 3]),
    },
    {
      text: "A hit! It halves the target's Might, from 8 to 4. Wounded, the Raider needs 5s to shoot back.",
      rule: "M32",
      enemy: attacks("b1", "a1", [4, 3]),
      ask: "He missed. Activate the Musketeer.",
      ...activate("a2", 4),
    },
    {
      text: "10 is more than double 4, so a 2 hits. Every hit takes at least 1 Might, so four would kill.",
      rule: "M32",
      ask: "Shoot the Raider with all 4 dice.",
      ...attack("b1", [2, 5, 3, 6]),
    },
  ],
  ending: {
    text: "The Raider is down. One hit halves even a giant, and many hits finish the weak. A 6 always hits, and a 1 never does.",
    rule: "M26",
    showsLookup: true,
  },
};

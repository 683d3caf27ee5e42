import type { Lesson } from "../../../base/lessons/lesson";
import { turnOf } from "../../rules/activation";
import type { Might } from "../../rules/game";
import type { State } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import { activate, attack, moveInto, pointAt, walks } from "./goals";
import { block, round, staged } from "./stage";

function hasClearShot(state: State): boolean {
  const turn = turnOf(state);
  const open = turn.ok ? attacksOpen(state, turn.value) : [];
  return open.some(({ target, modifiers }) => target === "b1" && modifiers.length === 0);
}

export const COVER: Lesson<Might> = {
  id: "cover",
  title: "Cover and the closest enemy",
  blurb: "Whom you may shoot, and how to get a clear shot.",
  ...staged({
    ground: "snow",
    terrain: [
      block("low-wall", 11.5, 10.4, 14.8, 10.9),
      block("building", 6.4, 13.4, 8.6, 16.6),
      round("wood", 20, 20, 2.4),
      round("rock", 20, 4, 1.3),
    ],
    cast: {
      A: [
        { name: "Archer", class: "soldier", might: 8, icon: "archer", at: { x: 11, y: 16.5 } },
        { name: "Musketeer", class: "soldier", might: 8, icon: "rifle", at: { x: 17, y: 13.5 } },
      ],
      B: [
        { name: "Raider", class: "soldier", might: 8, icon: "hood", at: { x: 13, y: 9.3 } },
        { name: "Demon Dog", class: "beast", might: 5, icon: "hound", at: { x: 5, y: 14.5 } },
        { name: "Gunner", class: "gunner", might: 12, icon: "ray-gun", at: { x: 8.5, y: 6.5 } },
      ],
    },
  }),
  tasks: [
    {
      text: "Shots reach across the whole board, but you can't choose freely: you must attack the closest enemy that you can see.",
      rule: "M23",
      ask: "Activate the Archer.",
      ...activate("a1", 2),
    },
    {
      text: "Three enemies, and only one may be shot. Buildings block sight; low walls don't.",
      rule: "M21",
      ask: "Which is it? Click it, then roll both dice.",
      ...attack("b1", [4, 4]),
      pointers: (state) => ["b1", "b2", "b3"].flatMap((id) => pointAt(id, "This one?")(state)),
    },
    {
      text: "Right target! But those 4s missed. The low wall gives the Raider cover, which takes 1 off every die.",
      rule: "M29",
      enemy: walks("b2", 1, { x: 5, y: 17.5 }),
      ask: "Go round it. Activate the Musketeer.",
      ...activate("a2", 5),
    },
    {
      text: "Cover counts only when something is in the way: a wall, a wood or another fighter.",
      rule: "M22",
      ask: "Move to the gold circle, or anywhere with a clear shot at the Raider.",
      ...moveInto("a2", { x: 17, y: 9.7 }, 1),
      wrong: { rule: "M22", text: "From there you could not get a clear shot and still have a die to roll." },
      isMet: hasClearShot,
    },
    {
      text: "Nothing is in the way now, so a 4 is enough.",
      rule: "M29",
      ask: "Shoot the Raider with every die left.",
      ...attack("b1", [4, 2, 4, 1, 3]),
    },
  ],
  ending: {
    text: "The same 4, and this time it hit. Keep your own fighters behind cover, and put a tough one closest to the enemy.",
    rule: "M22",
  },
};

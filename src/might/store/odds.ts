// The attack calculator's question, which outlasts a reload.
import * as z from "zod/mini";
import { perSide, type PerSide } from "../../base/core/side";
import { bothSides, count } from "../../base/files/schema";
import type { Item } from "../../shared/library/items";
import { refSchema, resolve, type Ref } from "../../shared/library/refs";
import { remembered } from "../../shared/storage/remembered";
import { WARBAND_FORMAT } from "../files/items";
import { className as classSchema, trait } from "../files/setup";
import type { ClassName } from "../rules/classes";
import { MAX_DICE, MAX_FATE, type Question } from "../rules/odds-question";
import { OPTION_BOUNDS } from "../rules/option-bounds";
import { DEFAULT_OPTIONS, FURY_OPTIONS } from "../rules/options";
import type { Recruit, Warband } from "../rules/warband";
import { className } from "../words/classes";
import { WARBAND_CATALOGUE } from "./catalogues";

/** A fighter in a warband. Fighters have no ids, so the question's own copy helps to find it after an edit. */
export interface Picked {
  readonly warband: Ref<Warband>;
  readonly place: number;
}

export interface Asked {
  /** A picked fighter is here as it was when picked, without its photo. */
  readonly question: Question;
  readonly picks: PerSide<Picked | null>;
}

export const MAX_EXTRA = 3;

export function unnamed(name: ClassName, might: number): Recruit {
  return { name: className(name, DEFAULT_OPTIONS), class: name, might };
}

const OPENING: Question = {
  fighters: { A: unnamed("berserker", 10), B: unnamed("warrior", 5) },
  traits: { A: null, B: null },
  approach: "engaged",
  distance: 8,
  cover: false,
  defending: false,
  extra: 0,
  options: { criticals: DEFAULT_OPTIONS.criticals, fury: DEFAULT_OPTIONS.fury },
  dice: null,
  moving: 1,
  fate: 3,
  aim: "kill",
};

function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

export const useAsked = remembered<Asked>({
  name: "odds",
  version: 1,
  schema: z.object({
    question: z.object({
      fighters: bothSides(
        z.object({ name: z.string(), class: classSchema, might: count, icon: z.exactOptional(z.string()) }),
      ),
      traits: bothSides(z.nullable(trait)),
      approach: z.enum(["closing", "engaged", "shooting"]),
      distance: between(1, OPTION_BOUNDS.range.most),
      cover: z.boolean(),
      defending: z.boolean(),
      extra: between(-MAX_EXTRA, MAX_EXTRA),
      options: z.object({ criticals: z.boolean(), fury: z.enum(FURY_OPTIONS) }),
      dice: z.nullable(between(1, MAX_DICE)),
      moving: between(0, MAX_DICE),
      fate: between(0, MAX_FATE),
      aim: z.enum(["kill", "damage"]),
    }),
    picks: bothSides(z.nullable(z.object({ warband: refSchema(WARBAND_FORMAT), place: count }))),
  }),
  initial: { question: OPENING, picks: { A: null, B: null } },
});

/** The picked fighter as it is now: the one of its name, or else its like in its place. Null if it has gone. */
export function pickedNow(
  { warband, place }: Picked,
  was: Recruit,
  saved: readonly Item<Warband>[],
): Recruit | null {
  const fighters = resolve(WARBAND_CATALOGUE, warband, saved)?.fighters ?? [];
  const isNamesake = ({ name }: Recruit): boolean => name === was.name;
  const isAlike = (each: Recruit): boolean => each.class === was.class && each.might === was.might;
  const there = fighters.slice(place, place + 1);
  const namesakes = fighters.filter(isNamesake);
  return there.find(isNamesake) ?? namesakes.find(isAlike) ?? namesakes[0] ?? there.find(isAlike) ?? null;
}

/** With each picked fighter as the library has it now. */
export function questionOf({ question, picks }: Asked, saved: readonly Item<Warband>[]): Question {
  const fighters = perSide((side) => {
    const [pick, was] = [picks[side], question.fighters[side]];
    return (pick && pickedNow(pick, was, saved)) ?? was;
  });
  return { ...question, fighters };
}

// The attack calculator's question, which outlasts a reload.
import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import { perSide, type PerSide } from "../../base/core/side";
import { withOptionsFilled } from "../../base/files/options";
import { bothSides, count } from "../../base/files/schema";
import type { Item } from "../../shared/library/items";
import { refSchema, refTo, resolve, type Ref } from "../../shared/library/refs";
import { remembered } from "../../shared/storage/remembered";
import { AUTHORS_RULES } from "../content/house-rules";
import { HOUSE_RULES_FORMAT, WARBAND_FORMAT } from "../files/items";
import { className as classSchema, olderOptions, trait } from "../files/setup";
import type { ClassName } from "../rules/classes";
import { MAX_DICE, MAX_FATE, type Question } from "../rules/odds-question";
import { OPTION_BOUNDS } from "../rules/option-bounds";
import { DEFAULT_OPTIONS, FURY_OPTIONS, type HouseRules, type Options } from "../rules/options";
import type { Recruit, Warband } from "../rules/warband";
import { className } from "../words/classes";
import { HOUSE_RULES, warbandsUnder } from "./catalogues";

/** A fighter in a warband. Fighters have no ids, so the question's own copy helps to find it after an edit. */
export interface Picked {
  readonly warband: Ref<Warband>;
  readonly place: number;
}

export interface Asked {
  /** A picked fighter is here as it was when picked, without its photo. */
  readonly question: Question;
  /** The question's own options are tried on top of these. */
  readonly rules: Ref<HouseRules>;
  readonly picks: PerSide<Picked | null>;
}

export const MAX_EXTRA = 3;

export function unnamed(name: ClassName, might: number, options = DEFAULT_OPTIONS): Recruit {
  return { name: className(name, options), class: name, might };
}

const AUTHORS: Ref<HouseRules> = { from: "ready", id: AUTHORS_RULES.id };

const OPENING: Question = {
  fighters: { A: unnamed("berserker", 10), B: unnamed("warrior", 5) },
  traits: { A: null, B: null },
  approach: "engaged",
  distance: 8,
  cover: false,
  defending: false,
  extra: 0,
  options: {},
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
      options: z.object({
        criticals: z.exactOptional(z.boolean()),
        fury: z.exactOptional(z.enum(FURY_OPTIONS)),
      }),
      dice: z.nullable(between(1, MAX_DICE)),
      moving: between(0, MAX_DICE),
      fate: between(0, MAX_FATE),
      aim: z.enum(["kill", "damage"]),
    }),
    rules: z._default(refSchema(HOUSE_RULES_FORMAT), AUTHORS),
    picks: bothSides(z.nullable(z.object({ warband: refSchema(WARBAND_FORMAT), place: count }))),
  }),
  initial: { question: OPENING, rules: AUTHORS, picks: { A: null, B: null } },
});

/** The picked fighter as it is now: the one of its name, or else its like in its place. Null if it has gone. */
export function pickedNow(
  { warband, place }: Picked,
  was: Recruit,
  saved: readonly Item<Warband>[],
  options: Options = DEFAULT_OPTIONS,
): Recruit | null {
  const fighters = resolve(warbandsUnder(options), warband, saved)?.fighters ?? [];
  const isNamesake = ({ name }: Recruit): boolean => name === was.name;
  const isAlike = (each: Recruit): boolean => each.class === was.class && each.might === was.might;
  const there = fighters.slice(place, place + 1);
  const namesakes = fighters.filter(isNamesake);
  return there.find(isNamesake) ?? namesakes.find(isAlike) ?? namesakes[0] ?? there.find(isAlike) ?? null;
}

/** Drops whatever was being tried on top of the earlier rules. */
export function askBy(rules: Ref<HouseRules>): void {
  useAsked.setState(({ question }) => ({ rules, question: { ...question, options: {} } }));
}

/** For a game's or a warband's own copy: the ready set that plays the same, or else the copy. */
export function askByCopy(copy: HouseRules): void {
  const same = HOUSE_RULES.ready.find(({ value }) => deepEqual(value.options, copy.options));
  askBy(same ? { from: "ready", id: same.id } : refTo(copy));
}

/** Null if they have gone from the library. */
export function rulesNow(rules: Ref<HouseRules>, saved: readonly Item<HouseRules>[]): HouseRules | null {
  return withOptionsFilled(resolve(HOUSE_RULES, rules, saved), olderOptions);
}

/** The chosen rules, or the author's if they have gone, with what is being tried on top. */
export function optionsAsked(
  rules: Ref<HouseRules>,
  tried: Partial<Options>,
  saved: readonly Item<HouseRules>[],
): Options {
  return { ...(rulesNow(rules, saved)?.options ?? DEFAULT_OPTIONS), ...tried };
}

/** With each picked fighter as the library has it now. */
export function questionOf(
  { question, picks }: Asked,
  options: Options,
  saved: readonly Item<Warband>[],
): Question {
  const fighters = perSide((side) => {
    const [pick, was] = [picks[side], question.fighters[side]];
    return (pick && pickedNow(pick, was, saved, options)) ?? was;
  });
  return { ...question, fighters, options };
}

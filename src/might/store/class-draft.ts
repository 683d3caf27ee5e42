import { mapValues, omitBy } from "es-toolkit";
import { profileFrom, type Ability, type ClassName, type FighterClass, type Rarity } from "../rules/classes";
import { CLASS_BOUNDS, MAX_CLASS_NAME, type ClassNumber } from "../rules/option-bounds";
import { numberIn, textOf } from "./options-draft";

/** A class as it is being typed. A blank number is one left out. */
export interface ClassDraft extends Readonly<Record<ClassNumber, string>> {
  readonly name: string;
  readonly rarity: Rarity;
  readonly abilities: readonly Ability[];
  readonly icon: string | undefined;
}

export function classDraftOf(written: FighterClass): ClassDraft {
  const { name, rarity, abilities = [], icon } = written;
  return {
    name,
    rarity,
    abilities,
    icon,
    ...mapValues(CLASS_BOUNDS, (_, field) => textOf(written[field] ?? null)),
  };
}

export function classOf(draft: ClassDraft): FighterClass {
  const { name, rarity, abilities, icon } = draft;
  const numbers = omitBy(
    mapValues(CLASS_BOUNDS, (bounds, field) => numberIn(draft[field], bounds) ?? NaN),
    (_, field) => draft[field].trim() === "",
  );
  return { name: name.trim(), rarity, speed: NaN, ...numbers, abilities, ...(icon && { icon }) };
}

/** What a blank stands for. */
export function whenBlank({ rarity }: ClassDraft, field: ClassNumber): number | null {
  return profileFrom({ name: "", rarity, speed: NaN })[field];
}

/** Given once, as the class is made: warbands hold it, so it must outlast any renaming. */
export function classIdFor(name: string, taken: readonly ClassName[]): ClassName {
  const words = name
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  // Room is left for a number, and no letter is cut in half.
  const stem = (words?.join(" ") ?? "class").slice(0, MAX_CLASS_NAME - 3).replace(/[\p{Cs} ]+$/u, "");
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem} ${number}`;
  return id;
}

// People type house rules by hand, so a mistake is named by its place in the file, with what would do instead.
import { pick } from "es-toolkit";
import * as z from "zod/mini";
import { isFields, type Fields } from "../../base/files/format";
import { quoted } from "../../base/files/problem";
import { ABILITIES, RARITIES } from "../rules/classes";
import {
  CLASS_BOUNDS,
  isClassId,
  isWithin,
  MAX_ADDED_CLASSES,
  MAX_CLASS_NAME,
  NEEDS_BOUNDS,
  OPTION_BOUNDS,
  optionProblems,
  type Bounds,
  type OptionProblem,
} from "../rules/option-bounds";
import { DEFAULT_OPTIONS, type Options } from "../rules/options";
import { fighterClass, olderOptions, options as optionsSchema } from "./setup";

type Flaw = string | null;

const OPTION_NAMES = Object.keys(DEFAULT_OPTIONS);
const CLASS_FIELDS = Object.keys(fighterClass.shape);

function shown(value: unknown): string {
  if (typeof value === "string") return `the text ${quoted(value)}`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isFields(value) ? "an object" : String(value);
}

function firstOf<T>(all: readonly T[], flawOf: (each: T, index: number) => Flaw): Flaw {
  return all.map(flawOf).find((flaw) => flaw !== null) ?? null;
}

/** Its letters in order of the alphabet, which survive a swap, a capital or a hyphen. */
function letters(word: string): string {
  return (word.toLowerCase().match(/[a-z]/g) ?? []).sort().join("");
}

function likeliest(typed: string, names: readonly string[]): string | undefined {
  const isOneLonger = (long: string, short: string): boolean =>
    long.length === short.length + 1 &&
    long.split("").some((_, at) => long.slice(0, at) + long.slice(at + 1) === short);
  const mine = letters(typed);
  return (
    names.find((name) => letters(name) === mine) ??
    names.find((name) => isOneLonger(letters(name), mine) || isOneLonger(mine, letters(name)))
  );
}

function strayIn(fields: Fields, names: readonly string[], place: string, what: string): Flaw {
  const stray = Object.keys(fields).find((name) => !names.includes(name));
  if (stray === undefined) return null;
  const meant = likeliest(stray, names);
  return `${quoted(stray)} in ${place} is not ${what}${meant ? ` (did you mean “${meant}”?)` : ""}`;
}

function numberFlaw(place: string, value: unknown, bounds: Bounds): Flaw {
  if ((typeof value === "number" || value === null) && isWithin(value, bounds)) return null;
  const { least, most, whole, optional } = bounds;
  const wanted = `a ${whole ? "whole " : ""}number from ${least} to ${most}${optional ? ", or null" : ""}`;
  return `${place} ${typeof value === "number" ? "is out of bounds: it must" : "should"} be ${wanted}, not ${shown(value)}`;
}

function choiceFlaw(place: string, value: unknown, choices: readonly unknown[]): Flaw {
  return choices.includes(value)
    ? null
    : `${place} should be one of ${choices.join(", ")}, not ${shown(value)}`;
}

function needsFlaw(needs: unknown): Flaw {
  const { length } = DEFAULT_OPTIONS.needs;
  return Array.isArray(needs) && needs.length === length
    ? firstOf<unknown>(needs, (each, row) =>
        numberFlaw(`row ${row + 1} of options.needs`, each, NEEDS_BOUNDS),
      )
    : `options.needs should be a list of ${length} numbers, not ${shown(needs)}`;
}

function idFlaw(id: string): string {
  return `the id ${quoted(id)} in options.classes must be in lower case, begin with a letter or digit, and have at most ${MAX_CLASS_NAME} characters`;
}

function classFlaw([id, written]: [string, unknown]): Flaw {
  if (!isClassId(id)) return idFlaw(id);
  const place = `options.classes.${id}`;
  if (!isFields(written)) return `${place} should be an object, not ${shown(written)}`;
  const { rarity, abilities = [] } = written;
  const lacking = ["name", "rarity", "speed"].find((field) => written[field] === undefined);
  return (
    strayIn(written, CLASS_FIELDS, place, "a field of a class") ??
    (lacking ? `${place}.${lacking} is missing` : null) ??
    choiceFlaw(`${place}.rarity`, rarity, RARITIES) ??
    (Array.isArray(abilities)
      ? firstOf<unknown>(abilities, (each) => choiceFlaw(`each of ${place}.abilities`, each, ABILITIES))
      : `${place}.abilities should be a list, not ${shown(abilities)}`) ??
    firstOf(Object.entries(CLASS_BOUNDS), ([field, bounds]) =>
      written[field] === undefined ? null : numberFlaw(`${place}.${field}`, written[field], bounds),
    )
  );
}

function optionFlaw([option, value]: [string, unknown]): Flaw {
  const place = `options.${option}`;
  const bounds = (OPTION_BOUNDS as Partial<Record<string, Bounds>>)[option];
  if (bounds) return numberFlaw(place, value, bounds);
  if (option === "needs") return needsFlaw(value);
  if (option === "classes")
    return isFields(value)
      ? firstOf(Object.entries(value), classFlaw)
      : `${place} should be an object that gives each class under its id, not ${shown(value)}`;
  const schema = optionsSchema.shape[option as keyof Options];
  return schema instanceof z.ZodMiniEnum ? choiceFlaw(place, value, schema.options) : null;
}

function told(problem: OptionProblem): string {
  switch (problem.code) {
    case "even-mirrored":
      return `options.mirroredShrines needs an odd shrineCount, not ${problem.shrines}`;
    case "too-many-classes":
      return `options.classes adds ${problem.added} classes, and the most allowed is ${MAX_ADDED_CLASSES}`;
    case "bad-class-name":
      return `options.classes.${problem.id}.name must have from 1 to ${MAX_CLASS_NAME} characters`;
    default:
      return `options.${problem.option} is out of bounds`;
  }
}

/** Why no game can be played by well-formed options. */
export function unplayable(options: Options): Flaw {
  const [problem] = optionProblems(options);
  return problem ? told(problem) : null;
}

/** The first mistake in unchecked house rules. Those that it passes over, their schema names well enough. */
export function typingFlaw(rules: unknown): Flaw {
  if (!isFields(rules)) return null;
  const outside = Object.keys(rules).find((name) => OPTION_NAMES.includes(name));
  if (outside !== undefined) return `${outside} belongs inside options`;
  const { options } = rules;
  if (!isFields(options)) return null;
  return (
    strayIn(options, OPTION_NAMES, "options", "an option") ?? firstOf(Object.entries(options), optionFlaw)
  );
}

/** An option that is left out is the author's. The first release stored unknown ones, which never counted. */
export function filledRules(stored: Fields): Fields {
  const { options } = stored;
  return isFields(options)
    ? { ...stored, options: { ...olderOptions(options), ...pick(options, OPTION_NAMES) } }
    : stored;
}

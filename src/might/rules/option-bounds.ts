import { isAuthorClass, type ClassName, type FighterClass } from "./classes";
import type { Options } from "./options";

export interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
  /** It may be null. */
  readonly optional?: true;
}

function whole(least: number, most: number): Bounds {
  return { least, most, whole: true };
}

function any(least: number, most: number): Bounds {
  return { least, most, whole: false };
}

function optional(bounds: Bounds): Bounds {
  return { ...bounds, optional: true };
}

const POINTS = whole(1, 10000);
const FATE = whole(0, 99);
const RANGE = any(0.5, 36);
const SURCHARGE = whole(0, 1000);
const MODIFIER = whole(0, 3);

/** Where H1 to H8 give none, far wider than any sensible game, but narrow enough that every game ends. */
export const OPTION_BOUNDS = {
  points: POINTS,
  pointsA: optional(POINTS),
  pointsB: optional(POINTS),
  startingFate: FATE,
  startingFateA: optional(FATE),
  startingFateB: optional(FATE),
  share: optional(any(0.1, 10000)),
  landingRadius: any(1, 36),
  killVp: whole(0, 99),
  fateVp: whole(0, 99),
  shrineReach: any(0.5, 12),
  rounds: whole(1, 20),
  range: optional(RANGE),
  surcharge: SURCHARGE,
  maxFighters: whole(1, 100),
  maxRare: whole(0, 100),
  minBasicPercent: whole(0, 100),
  chargeBonus: MODIFIER,
  furyBonus: MODIFIER,
  closeShotBonus: MODIFIER,
  coverPenalty: MODIFIER,
  defendPenalty: MODIFIER,
  closeShotRange: any(0, 36),
  mightPerHit: whole(1, 10),
  hitsToHalve: optional(whole(1, 6)),
  criticalSixes: whole(1, 6),
  shrineCount: whole(3, 9),
  deployDepth: any(3, 10),
} as const satisfies Partial<Record<keyof Options, Bounds>>;

export type NumberOption = keyof typeof OPTION_BOUNDS;

/** H3. */
export const NEEDS_BOUNDS = whole(2, 6);

/** H1. */
export const CLASS_BOUNDS = {
  speed: any(0.5, 12),
  base: any(0.5, 3),
  range: optional(RANGE),
  surcharge: SURCHARGE,
  armour: MODIFIER,
  regeneration: whole(0, 1000),
  extraActions: whole(0, 3),
} as const satisfies Partial<Record<keyof FighterClass, Bounds>>;

export type ClassNumber = keyof typeof CLASS_BOUNDS;

export const MAX_ADDED_CLASSES = 20;
export const MAX_CLASS_NAME = 40;

/** What is wrong, and at which option. */
export type OptionProblem =
  | { readonly code: "out-of-bounds"; readonly option: NumberOption }
  | { readonly code: "bad-needs"; readonly option: "needs"; readonly row: number }
  | { readonly code: "even-mirrored"; readonly option: "mirroredShrines"; readonly shrines: number }
  | { readonly code: "too-many-classes"; readonly option: "classes"; readonly added: number }
  | { readonly code: "bad-class-id" | "bad-class-name"; readonly option: "classes"; readonly id: ClassName }
  | {
      readonly code: "class-out-of-bounds";
      readonly option: "classes";
      readonly id: ClassName;
      readonly field: ClassNumber;
    };

export function isWithin(value: number | null, bounds: Bounds): boolean {
  if (value === null) return bounds.optional === true;
  return value >= bounds.least && value <= bounds.most && (!bounds.whole || Number.isInteger(value));
}

export function optionsOutOfBounds(options: Options): NumberOption[] {
  return (Object.keys(OPTION_BOUNDS) as NumberOption[]).filter(
    (option) => !isWithin(options[option], OPTION_BOUNDS[option]),
  );
}

export function isClassId(id: string): boolean {
  return id.length <= MAX_CLASS_NAME && id === id.trim().toLowerCase() && /^[\p{L}\p{N}]\P{C}*$/u.test(id);
}

function classProblems([id, written]: [ClassName, FighterClass]): OptionProblem[] {
  const option = "classes";
  const problems: OptionProblem[] = isClassId(id) ? [] : [{ code: "bad-class-id", option, id }];
  if (written.name.trim() === "" || written.name.length > MAX_CLASS_NAME)
    problems.push({ code: "bad-class-name", option, id });
  for (const field of Object.keys(CLASS_BOUNDS) as ClassNumber[]) {
    const value = written[field];
    if (value !== undefined && !isWithin(value, CLASS_BOUNDS[field]))
      problems.push({ code: "class-out-of-bounds", option, id, field });
  }
  return problems;
}

/** Every reason why no game can be played by these options. */
export function optionProblems(options: Options): OptionProblem[] {
  const { needs, mirroredShrines, shrineCount, classes } = options;
  const problems = optionsOutOfBounds(options).map((option): OptionProblem => ({
    code: "out-of-bounds",
    option,
  }));
  for (const [row, number] of needs.entries())
    if (!isWithin(number, NEEDS_BOUNDS)) problems.push({ code: "bad-needs", option: "needs", row });
  if (mirroredShrines && shrineCount % 2 === 0)
    problems.push({ code: "even-mirrored", option: "mirroredShrines", shrines: shrineCount });
  const added = Object.keys(classes).filter((id) => !isAuthorClass(id)).length;
  if (added > MAX_ADDED_CLASSES) return [...problems, { code: "too-many-classes", option: "classes", added }];
  return [...problems, ...Object.entries(classes).flatMap(classProblems)];
}

// Finds an attack that a change to the rules alters, and works it out both ways.
import { maxBy, omit } from "es-toolkit";
import { must } from "../../../base/core/result";
import {
  ABILITIES,
  classesOf,
  profileOf,
  type Ability,
  type ClassName,
  type Profile,
} from "../../rules/classes";
import { killOdds, type KillOdds } from "../../rules/odds-kill";
import type { Question } from "../../rules/odds-question";
import type { Options } from "../../rules/options";
import { rangeOf } from "../../rules/targets";
import type { RuleChange } from "../../words/changes";
import { className } from "../../words/classes";

export const ROUNDS_SHOWN = 6;

export interface Example {
  /** As it is after the change, but defending if the target does so either way. */
  readonly question: Question;
  /** What the two sets of odds are called. */
  readonly labels: readonly [string, string];
  /** Null where the rules refuse the attack. */
  readonly before: KillOdds | null;
  readonly after: KillOdds | null;
}

/** The later rules with this one change taken back, so that the others don't blur what it does. */
export function withoutChange(before: Options, after: Options, change: RuleChange): Options {
  const { option, class: id } = change;
  if (id === undefined) return { ...after, [option]: before[option] };
  const written = Object.entries(before.classes).filter(([each]) => each === id);
  return { ...after, classes: { ...omit(after.classes, [id]), ...Object.fromEntries(written) } };
}

type Way = Partial<Pick<Question, "approach" | "distance" | "cover" | "defending">>;

const STRIKE: Way = { approach: "engaged" };
const CHARGE: Way = { approach: "closing" };
const USUAL_SHOT = 8;
const SHORTEST_SHOT = 0.5;

function shot(distance: number, cover = false): Way {
  return { approach: "shooting", distance: Math.max(SHORTEST_SHOT, distance), cover };
}

const TARGET_MIGHT = 6;
const WEAKEST = 2;
/** One for each row of the attack table. The even match comes first, but a bonus may be wasted on it. */
const ATTACKER_MIGHTS = [6, 4, WEAKEST, 8, 13];
/** Enough for regeneration to tell. */
const CLASS_MIGHT = 10;

function ask(options: Options, way: Way, A: [ClassName, number], B: [ClassName, number]): Question {
  return {
    fighters: { A: { name: "", class: A[0], might: A[1] }, B: { name: "", class: B[0], might: B[1] } },
    traits: { A: null, B: null },
    approach: "engaged",
    distance: USUAL_SHOT,
    cover: false,
    extra: 0,
    options,
    dice: null,
    moving: way.approach === "closing" ? 1 : 0,
    fate: 0,
    aim: "kill",
    ...way,
    defending: way.defending === true && profileOf(options, B[0])?.defends === true,
  };
}

/** The class with these abilities that has the least else to muddy an example. */
function plainest(options: Options, wanted: readonly Ability[], unwanted?: Ability): ClassName | undefined {
  const able = [...classesOf(options)].filter(
    ([, profile]) => wanted.every((ability) => profile[ability]) && !(unwanted && profile[unwanted]),
  );
  return maxBy(
    able,
    ([, { armour, regeneration, extraActions }]) => -(armour + regeneration + extraActions),
  )?.[0];
}

function usualShot(options: Options, id: ClassName): number {
  return Math.min(USUAL_SHOT, rangeOf(must(profileOf(options, id), "class"), options) ?? USUAL_SHOT);
}

/** The attacks that an option bears on, each with its attacker. None if it bears on no attack. */
function waysFor(option: keyof Options, was: Options, now: Options): [Way, ClassName | undefined][] {
  const having = (...abilities: Ability[]): ClassName | undefined => plainest(now, abilities);
  const shooting = (id: ClassName | undefined, most: number, cover = false): [Way, ClassName | undefined] => [
    shot(Math.min(most, id === undefined ? most : usualShot(now, id)), cover),
    id,
  ];
  switch (option) {
    case "chargeBonus":
      return [[CHARGE, having("charges")]];
    case "fury":
    case "furyBonus":
      return [
        [CHARGE, having("fury", "charges")],
        [STRIKE, having("fury")],
        shooting(having("fury", "shoots"), USUAL_SHOT),
      ];
    case "closeShotBonus":
      return [shooting(having("shoots", "closeShot"), now.closeShotRange)];
    case "closeShotRange": {
      const [near, far] = [Math.min, Math.max].map((pick) => pick(was.closeShotRange, now.closeShotRange));
      return [far, Math.floor(near ?? 0) + 1].map((at) => [shot(at ?? 0), having("shoots", "closeShot")]);
    }
    case "coverPenalty":
      return [shooting(plainest(now, ["shoots"], "ignoresCover"), USUAL_SHOT, true)];
    case "defendPenalty":
      return [[{ ...STRIKE, defending: true }, having()]];
    case "needs":
    case "mightPerHit":
    case "hitsToHalve":
    case "criticals":
    case "criticalSixes":
    case "criticalEffect":
      return [[STRIKE, having()]];
    default:
      return [];
  }
}

function differIn({ before, after }: Example, figures: (odds: KillOdds) => readonly number[]): boolean {
  const [one, other] = [before, after].map(
    (odds) =>
      odds &&
      figures(odds)
        .map((each) => each.toFixed(10))
        .join(),
  );
  return one !== other;
}

/** The first whose opening attack differs, or failing that, whose later ones do. */
function firstTelling(
  pairs: readonly (readonly [Question, Question])[],
  labels: Example["labels"],
): Example[] {
  const later: Example[] = [];
  for (const [was, question] of pairs) {
    const example = {
      question: { ...question, defending: was.defending || question.defending },
      labels,
      before: killOdds(was, ROUNDS_SHOWN),
      after: killOdds(question, ROUNDS_SHOWN),
    };
    if (differIn(example, ({ first }) => first.outcomes.flatMap(({ might, chance }) => [might, chance])))
      return [example];
    if (differIn(example, ({ deadBy }) => deadBy)) later.push(example);
  }
  return later.slice(0, 1);
}

const BEFORE_AND_AFTER = ["Before", "After"] as const;

function optionExamples(option: keyof Options, was: Options, now: Options): Example[] {
  const pairs = waysFor(option, was, now).flatMap(([way, attacker]) => {
    const target = plainest(now, way.defending ? ["defends"] : []);
    if (attacker === undefined || target === undefined) return [];
    return ATTACKER_MIGHTS.map((might) => {
      const question = ask(now, way, [attacker, might], [target, TARGET_MIGHT]);
      return [{ ...question, options: was }, question] as const;
    });
  });
  return firstTelling(pairs, BEFORE_AND_AFTER);
}

/** What a class is compared with: itself as it was, or for a new one the class most like it. */
export function likenessOf(id: ClassName, profile: Profile, was: Options): ClassName {
  if (profileOf(was, id)) return id;
  const shared = ([, other]: [ClassName, Profile]): number =>
    ABILITIES.filter((ability) => other[ability] === profile[ability]).length +
    ABILITIES.length * Number(other.shoots === profile.shoots);
  return must(maxBy([...classesOf(was)], shared), "class")[0];
}

/** The class as attacker and as target, wherever that differs. */
function classExamples(id: ClassName, was: Options, now: Options): Example[] {
  const profile = profileOf(now, id);
  if (!profile) return [];
  const like = likenessOf(id, profile, was);
  const labels = like === id ? BEFORE_AND_AFTER : ([className(like, was), className(id, now)] as const);
  const other = id === "soldier" ? "warrior" : "soldier";
  const near = Math.min(usualShot(now, id), usualShot(was, like));
  const ways = [STRIKE, CHARGE, shot(near), shot(near, true), shot(Math.min(near, now.closeShotRange))];
  const attacking = [TARGET_MIGHT, WEAKEST].flatMap((might) =>
    ways.map(
      (way) =>
        [
          ask(was, way, [like, might], [other, TARGET_MIGHT]),
          ask(now, way, [id, might], [other, TARGET_MIGHT]),
        ] as const,
    ),
  );
  const attacked = (way: Way): Example[] =>
    firstTelling(
      [
        [
          ask(was, way, [other, CLASS_MIGHT], [like, CLASS_MIGHT]),
          ask(now, way, [other, CLASS_MIGHT], [id, CLASS_MIGHT]),
        ],
      ],
      labels,
    );
  const struck = attacked(STRIKE);
  return [
    ...(struck.length > 0 ? struck : attacked({ ...STRIKE, defending: true })),
    ...firstTelling(attacking, labels),
  ];
}

/** `was` and `now` differ by this change alone. Empty if no attack that was tried shows it. */
export function examplesOf(change: RuleChange, was: Options, now: Options): Example[] {
  return change.class === undefined
    ? optionExamples(change.option, was, now)
    : classExamples(change.class, was, now);
}

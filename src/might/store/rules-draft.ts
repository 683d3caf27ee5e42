import { mapValues, omit, omitBy, pick } from "es-toolkit";
import { deepEqual } from "../../base/core/equal";
import {
  AUTHOR_CLASSES,
  isAuthorClass,
  profileFrom,
  type ClassName,
  type FighterClass,
} from "../rules/classes";
import { optionProblems, type OptionProblem } from "../rules/option-bounds";
import { defaultOptions, type HouseRules, type Options } from "../rules/options";
import { classDraftOf, classOf, type ClassDraft } from "./class-draft";
import { draftOf, optionsOf, withMissions, type OptionsDraft } from "./options-draft";

/** A set of house rules as it is being typed. */
export interface RulesDraft {
  readonly name: string;
  /** Its classes are not read. */
  readonly options: OptionsDraft;
  /** Every class, the author's among them. */
  readonly classes: Readonly<Record<ClassName, ClassDraft>>;
}

/** What a set is compared with. Missions are a change, but the round that they add is not another. */
export function authorsFor({ missions }: Pick<Options, "missions">): Options {
  return { ...defaultOptions(missions), missions: "none" };
}

export function rulesDraftOf({ name, options }: HouseRules): RulesDraft {
  const classes: Record<ClassName, FighterClass> = { ...AUTHOR_CLASSES, ...options.classes };
  return { name, options: draftOf(options), classes: mapValues(classes, classDraftOf) };
}

export function isAsAuthors(id: ClassName, written: FighterClass): boolean {
  return isAuthorClass(id) && deepEqual(profileFrom(written), profileFrom(AUTHOR_CLASSES[id]));
}

function withoutAuthors(options: Options): Options {
  const classes = omitBy(options.classes, (written, id) => isAsAuthors(id, written));
  return { ...options, classes: classes as Options["classes"] };
}

/** Just as typed, so perhaps impossible. */
export function typedOptions({ options, classes }: RulesDraft): Options {
  return { ...optionsOf(options), classes: mapValues(classes, classOf) };
}

function mended(options: Options, problem: OptionProblem, before: Options): Options {
  if (problem.code === "even-mirrored")
    return { ...options, ...pick(before, ["mirroredShrines", "shrineCount"]) };
  if (!("id" in problem)) return { ...options, [problem.option]: before[problem.option] };
  const { id } = problem;
  const earlier: Options["classes"] = { ...AUTHOR_CLASSES, ...before.classes };
  const [was, now] = [Object.hasOwn(earlier, id) ? earlier[id] : undefined, options.classes[id]];
  if (!was || !now) return { ...options, classes: omit(options.classes, [id]) };
  const field = "field" in problem ? problem.field : "name";
  const written = { ...omit(now, [field]), ...pick(was, [field]) };
  return { ...options, classes: { ...options.classes, [id]: written } };
}

/** All of the draft that can be played. Whatever is impossible stays as it was `before`, which must be sound. */
export function soundRules(draft: RulesDraft, before: HouseRules): HouseRules {
  let options = typedOptions(draft);
  // One at a time, since an earlier value may itself clash with what has been typed since.
  for (let [problem] = optionProblems(options); problem; [problem] = optionProblems(options))
    options = mended(options, problem, before.options);
  return { name: draft.name.trim() || before.name, options: withoutAuthors(options) };
}

/** Puts one of the author's classes back, or removes an added one. */
export function withClassReverted(draft: RulesDraft, id: ClassName): RulesDraft {
  const classes = isAuthorClass(id)
    ? { ...draft.classes, [id]: classDraftOf(AUTHOR_CLASSES[id]) }
    : omit(draft.classes, [id]);
  return { ...draft, classes };
}

export function withOptionReverted(draft: RulesDraft, option: keyof Options): RulesDraft {
  const options =
    option === "missions"
      ? withMissions(draft.options, "none")
      : { ...draft.options, [option]: draftOf(authorsFor(draft.options))[option] };
  return { ...draft, options };
}

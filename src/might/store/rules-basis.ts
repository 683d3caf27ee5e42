// A planned game holds all its options, and remembers the set that they came from, so as to follow edits to it.
import { omit, pick } from "es-toolkit";
import * as z from "zod/mini";
import { deepEqual } from "../../base/core/equal";
import { withOptionsFilled } from "../../base/files/options";
import { shelfOf, type Item } from "../../shared/library/items";
import { refSchema, refTo, resolve, type Ref } from "../../shared/library/refs";
import { AUTHORS_RULES } from "../content/house-rules";
import { HOUSE_RULES_FORMAT } from "../files/items";
import { olderOptions, options as optionsSchema } from "../files/setup";
import type { HouseRules, Options } from "../rules/options";
import { HOUSE_RULES } from "./catalogues";
import {
  changedOptions,
  draftOf,
  MISSION_SETTINGS,
  optionsOf,
  withMissions,
  type OptionsDraft,
} from "./options-draft";

/** What players agree afresh for each game, whatever rules they play by. */
export const MATCH_SETTINGS = [
  "points",
  "startingFate",
  "rounds",
  "traits",
  "pointsA",
  "pointsB",
  "startingFateA",
  "startingFateB",
  "waiveLimits",
] as const;

/** A set of rules, and what it was when last seen. */
export interface Basis {
  readonly ref: Ref<HouseRules>;
  readonly seen: HouseRules;
}

export interface ChosenRules {
  readonly options: OptionsDraft;
  /** Without one, it is told from the options. */
  readonly basis?: Basis | undefined;
}

export const basisSchema: z.ZodMiniType<Basis> = z.object({
  ref: refSchema(HOUSE_RULES_FORMAT),
  seen: z.pipe(
    z.transform((seen: unknown) => withOptionsFilled(seen, olderOptions)),
    z.object({ name: z.string(), options: optionsSchema }),
  ),
});

const AUTHORS: Basis = { ref: { from: "ready", id: AUTHORS_RULES.id }, seen: AUTHORS_RULES.rules };

/** Whether they are one game, but for what belongs to a match. */
export function playAlike(one: Options, other: Options): boolean {
  const core = (options: Options): object =>
    omit(options, [...MATCH_SETTINGS, ...MISSION_SETTINGS, "missions"]);
  return deepEqual(core(one), core(other));
}

/** The set that has these options, or else one that plays alike, or else the author's. */
export function basisFor(options: Options, saved = shelfOf(HOUSE_RULES_FORMAT)): Basis {
  const sets = [
    ...HOUSE_RULES.ready.map(({ id, value }): Basis => ({ ref: { from: "ready", id }, seen: value })),
    ...saved.map(({ id, value }): Basis => ({ ref: refTo(value, id), seen: value })),
  ].filter(({ seen }) => playAlike(seen.options, options));
  return sets.find(({ seen }) => deepEqual(seen.options, options)) ?? sets[0] ?? AUTHORS;
}

/** The options that were changed for this game alone. */
export function overridden(draft: OptionsDraft, { seen }: Basis): (keyof Options)[] {
  return changedOptions(optionsOf(draft), optionsOf(withMissions(draftOf(seen.options), draft.missions)));
}

function onto(set: HouseRules, draft: OptionsDraft, from: Basis): OptionsDraft {
  const fresh = draftOf(set.options);
  return draft.missions === from.seen.options.missions ? fresh : withMissions(fresh, draft.missions);
}

/** With the set as it is in the library now, under whatever was changed for this game. A deleted set lives on as a copy. */
export function upToDate(
  { options, basis }: ChosenRules,
  saved: readonly Item<HouseRules>[] = shelfOf(HOUSE_RULES_FORMAT),
): { readonly options: OptionsDraft; readonly basis: Basis } {
  if (!basis) return { options, basis: basisFor(optionsOf(options), [...saved]) };
  const now = resolve(HOUSE_RULES, basis.ref, saved);
  if (!now || deepEqual(now, basis.seen)) return { options, basis };
  return {
    options: { ...onto(now, options, basis), ...pick(options, overridden(options, basis)) },
    basis: { ref: basis.ref, seen: now },
  };
}

/** Another set comes with its own settings. Only missions that were chosen for this game stay. */
export function choosing(ref: Ref<HouseRules>, before: ChosenRules): ChosenRules {
  const { options, basis } = upToDate(before);
  const seen = resolve(HOUSE_RULES, ref);
  return seen ? { options: onto(seen, options, basis), basis: { ref, seen } } : before;
}

// The numbers of a match-up that a sweep can vary.
import { deepEqual } from "../../../../base/core/equal";
import { shownName } from "../../../../base/words/shown-name";
import { MAX_STAT } from "../../../../grid/files/setup";
import { MIN_STATS, STAT_NAMES } from "../../../../grid/rules/force";
import {
  OPTION_BOUNDS as GRID_BOUNDS,
  type NumberOption as GridOption,
} from "../../../../grid/rules/options";
import { OPTION_WORDS as GRID_WORDS, STAT_WORDS } from "../../../../grid/words/options";
import { AUTHOR_CLASSES, classesOf, type FighterClass } from "../../../../might/rules/classes";
import {
  CLASS_BOUNDS,
  OPTION_BOUNDS,
  type Bounds,
  type ClassNumber,
  type NumberOption,
} from "../../../../might/rules/option-bounds";
import { pointsFor, shareOf, startingFateFor, type Options } from "../../../../might/rules/options";
import { profileName } from "../../../../might/words/classes";
import { CLASS_FIELD_LABELS, OPTION_WORDS } from "../../../../might/words/options";
import type { GridMatchUp, MatchUp, MightMatchUp, Two } from "../../../content/experiment";
import { SWEEP_BOUNDS } from "../../../content/sweep";
import { armyNames } from "../../../words/names";
import { both } from "../../game/series";

export interface Dial {
  /** Remembered choices hold it. */
  readonly id: string;
  readonly group: string;
  readonly label: string;
  readonly bounds: Bounds;
  /** Null is no limit, or never. */
  readonly now: number | null;
  /** The army whose list it changes. Null if it changes the rules. */
  readonly army: 0 | 1 | null;
  readonly turnedTo: (value: number) => MatchUp;
}

const BOTH = [0, 1] as const;

function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

function withArmy<Army>(armies: Two<Army>, which: 0 | 1, army: Army): Two<Army> {
  return both((each) => (each === which ? army : armies[each]));
}

/** Identical members of an army change together. `place` is that of the first. */
function kindsOf<Member extends { readonly name: string }>(
  members: readonly Member[],
): { place: number; member: Member; name: string }[] {
  return members.flatMap((member, place) => {
    const alike = members.flatMap((other, n) => (deepEqual(other, member) ? [n] : []));
    const name = shownName(member.name) || `No. ${place + 1}`;
    return alike[0] === place
      ? [{ place, member, name: alike.length > 1 ? `${name} ×${alike.length}` : name }]
      : [];
  });
}

function inForce(options: Options, option: NumberOption): number | null {
  if (option === "share") return shareOf(options);
  if (option === "pointsA" || option === "pointsB")
    return pointsFor(options, option === "pointsA" ? "A" : "B");
  if (option === "startingFateA" || option === "startingFateB")
    return startingFateFor(options, option === "startingFateA" ? "A" : "B");
  return options[option];
}

function ruleDials(matchUp: MightMatchUp): Dial[] {
  const { options } = matchUp;
  return keysOf<NumberOption>(OPTION_BOUNDS).map((option) => ({
    id: `rule/${option}`,
    group: "House rules",
    label: OPTION_WORDS[option].label,
    bounds: OPTION_BOUNDS[option],
    now: inForce(options, option),
    army: null,
    turnedTo: (value) => ({ ...matchUp, options: { ...options, [option]: value } }),
  }));
}

function mightDials(matchUp: MightMatchUp, which: 0 | 1): Dial[] {
  const warband = matchUp.armies[which];
  return kindsOf(warband.fighters).map(({ place, member, name }) => ({
    id: `fighter/${which}/${place}`,
    group: armyNames(matchUp)[which],
    label: `Might of ${name}`,
    bounds: SWEEP_BOUNDS.might,
    now: member.might,
    army: which,
    turnedTo(might) {
      const fighters = warband.fighters.map((each) => (deepEqual(each, member) ? { ...each, might } : each));
      return { ...matchUp, armies: withArmy(matchUp.armies, which, { ...warband, fighters }) };
    },
  }));
}

/** Of the classes that are on the table. */
function classDials(matchUp: MightMatchUp): Dial[] {
  const { options, armies } = matchUp;
  const fielded = new Set(armies.flatMap(({ fighters }) => fighters.map((each) => each.class)));
  const written = new Map(Object.entries<FighterClass>({ ...AUTHOR_CLASSES, ...options.classes }));
  return [...classesOf(options)].flatMap(([id, profile]) => {
    const was = written.get(id);
    if (!was || !fielded.has(id)) return [];
    return keysOf<ClassNumber>(CLASS_BOUNDS)
      .filter((field) => field !== "range" || profile.shoots)
      .map((field): Dial => ({
        id: `class/${field}/${id}`,
        group: "Classes",
        label: `${profileName(profile)} ${CLASS_FIELD_LABELS[field].toLowerCase()}`,
        bounds: CLASS_BOUNDS[field],
        now: profile[field],
        army: null,
        turnedTo: (value) => ({
          ...matchUp,
          options: { ...options, classes: { ...options.classes, [id]: { ...was, [field]: value } } },
        }),
      }));
  });
}

function gridRuleDials(matchUp: GridMatchUp): Dial[] {
  const { options } = matchUp;
  return keysOf<GridOption>(GRID_BOUNDS).map((option) => ({
    id: `rule/${option}`,
    group: "Rules",
    label: GRID_WORDS[option].label,
    bounds: GRID_BOUNDS[option],
    now: options[option],
    army: null,
    turnedTo: (value) => ({ ...matchUp, options: { ...options, [option]: value } }),
  }));
}

function statDials(matchUp: GridMatchUp, which: 0 | 1): Dial[] {
  const force = matchUp.armies[which];
  return kindsOf(force.figures).flatMap(({ place, member, name }) =>
    STAT_NAMES.map((stat): Dial => ({
      id: `figure/${which}/${place}/${stat}`,
      group: armyNames(matchUp)[which],
      label: `${STAT_WORDS[stat].label} of ${name}`,
      bounds: { least: MIN_STATS[stat], most: MAX_STAT, whole: true },
      now: member[stat],
      army: which,
      turnedTo(value) {
        const figures = force.figures.map((each) =>
          deepEqual(each, member) ? { ...each, [stat]: value } : each,
        );
        return { ...matchUp, armies: withArmy(matchUp.armies, which, { ...force, figures }) };
      },
    })),
  );
}

export function dialsOf(matchUp: MatchUp): Dial[] {
  return matchUp.game === "grid"
    ? [...gridRuleDials(matchUp), ...BOTH.flatMap((which) => statDials(matchUp, which))]
    : [...ruleDials(matchUp), ...BOTH.flatMap((which) => mightDials(matchUp, which)), ...classDials(matchUp)];
}

export function dialOf(matchUp: MatchUp, id: string): Dial | undefined {
  return dialsOf(matchUp).find((dial) => dial.id === id);
}

import { several } from "../../../src/base/core/several";
import type { Experiment, MatchUp, MightMatchUp } from "../../../src/lab/content/experiment";
import { gridMatchUp, mightMatchUp, trialOf } from "../../../src/lab/run/match-ups";
import { CLUB_RULES, versionFor } from "../../../src/might/content/club";
import { DRAGON_TEMPLE, INVADERS, WARBANDS } from "../../../src/might/content/warbands";
import { MISSION_NAMES } from "../../../src/might/missions/mission";
import type { ClassName } from "../../../src/might/rules/classes";
import { DEFAULT_OPTIONS } from "../../../src/might/rules/options";
import { TRAITS, type Trait } from "../../../src/might/rules/traits";
import type { Warband } from "../../../src/might/rules/warband";

export interface Study {
  readonly experiment: Experiment;
  /** The least and the most that each of its scores should be. Absent for what is not ours to tune. */
  readonly target?: readonly [number, number];
  /** The second army has no trait, and the first must beat it beyond noise. */
  readonly againstNoTrait?: true;
}

// Tuning uses seeds under 100,000, so that these are fresh.
const SEED = 100_000;

/** A trait that is tuned again after its figure was seen takes a new one. */
const NO_TRAIT_SEEDS: Readonly<Record<Trait, number>> = {
  disciplined: 30,
  stalwart: 31,
  swift: 32,
  devout: 36,
  bloodthirsty: 34,
  stealthy: 35,
};

const AUTHORS = [DRAGON_TEMPLE, INVADERS];

/** They keep the make-up that the author planned at the price of fairness, and their descriptions say so. */
const UNFAIR = ["bridge-trolls"];

type Group = readonly [count: number, className: ClassName, might: number];

const EXTREMES: Readonly<Record<string, readonly Group[]>> = {
  "one-soldier": [[1, "soldier", 100]],
  "soldier-horde": [
    [4, "soldier", 7],
    [12, "soldier", 6],
  ],
  "drone-horde": [
    [4, "drone", 7],
    [12, "drone", 6],
  ],
  "beast-horde": [
    [4, "beast", 7],
    [12, "beast", 6],
  ],
  "warrior-horde": [
    [4, "warrior", 7],
    [12, "warrior", 6],
  ],
  "two-mechs": [
    [2, "mech", 49],
    [2, "drone", 1],
  ],
  snipers: [
    [5, "sniper", 13],
    [5, "soldier", 7],
  ],
  gunners: [
    [5, "gunner", 13],
    [5, "soldier", 7],
  ],
};

function warbandOf(name: string, groups: readonly Group[]): Warband {
  const fighters = groups.flatMap(([count, className, might]) =>
    several(count, { name: "", class: className, might }),
  );
  return { name, fighters };
}

/** Half of the games against each of the author's two. */
function trial(name: string, warband: Warband, games: number, seed: number): Experiment {
  return { ...trialOf(warband), name, games: games / 2, seed };
}

function withOnlyTrait(trait: Trait, army: Warband, { name, fighters }: Warband): MightMatchUp {
  const enemy = { name, fighters };
  return { ...mightMatchUp([{ ...army, trait }, enemy]), options: { ...DEFAULT_OPTIONS, traits: true } };
}

function whatIf(name: string, games: number, seed: number, matchUp: MatchUp, changed: MatchUp): Experiment {
  return { kind: "what-if", name, games, seed, matchUp, changed };
}

export const PARTS: Readonly<Record<string, readonly Study[]>> = {
  warbands: WARBANDS.filter(({ warband }) => !AUTHORS.includes(warband)).map(({ id, warband }, n) => ({
    experiment: trial(id, warband, 400, SEED + 10 + n),
    ...(!UNFAIR.includes(id) && { target: [0.4, 0.6] as const }),
  })),
  club: WARBANDS.filter(({ warband }) => !AUTHORS.includes(warband)).map(({ id, warband }, n) => ({
    experiment: trial(`club-${id}`, versionFor(warband, CLUB_RULES.options), 400, SEED + 90 + n),
    ...(!UNFAIR.includes(id) && { target: [0.4, 0.6] as const }),
  })),
  forces: [
    {
      experiment: { kind: "match-up", name: "legion", games: 1000, seed: SEED + 20, matchUp: gridMatchUp() },
      target: [0.45, 0.55],
    },
  ],
  "no-trait": TRAITS.map((trait) => ({
    experiment: whatIf(
      `${trait}-alone`,
      500,
      SEED + NO_TRAIT_SEEDS[trait],
      withOnlyTrait(trait, DRAGON_TEMPLE, INVADERS),
      withOnlyTrait(trait, INVADERS, DRAGON_TEMPLE),
    ),
    againstNoTrait: true,
  })),
  traits: [
    {
      // Five opponents, each way round: 1,000 games for each trait.
      experiment: {
        kind: "round-robin",
        name: "traits",
        games: 100,
        seed: SEED + 40,
        matchUp: mightMatchUp(),
        entrants: { kind: "traits", list: TRAITS },
      },
      target: [0.45, 0.55],
    },
  ],
  criticals: [
    {
      experiment: whatIf("criticals", 400, SEED + 50, mightMatchUp(), {
        ...mightMatchUp(),
        options: { ...DEFAULT_OPTIONS, criticals: true },
      }),
    },
  ],
  missions: [
    {
      experiment: {
        kind: "round-robin",
        name: "missions",
        games: 20,
        seed: SEED + 60,
        matchUp: mightMatchUp(),
        entrants: { kind: "missions", list: MISSION_NAMES },
      },
    },
  ],
  extremes: Object.entries(EXTREMES).map(([name, groups], n) => ({
    experiment: trial(name, warbandOf(name, groups), 100, SEED + 70 + n),
  })),
};

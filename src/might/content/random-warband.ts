import { sumBy } from "es-toolkit";
import { COLOUR_NAMES } from "../../base/core/colours";
import { pick, type Random } from "../../base/core/dice";
import { several } from "../../base/core/several";
import { EDGES } from "../rules/board";
import {
  AUTHOR_CLASSES,
  classesOf,
  isAuthorClass,
  radiusOf,
  type AuthorClass,
  type ClassName,
  type Profile,
  type Rarity,
} from "../rules/classes";
import { DEFAULT_OPTIONS, type Options } from "../rules/options";
import { isPromisedRoom, roomToDeploy } from "../rules/room";
import { TRAITS } from "../rules/traits";
import { costOf, pointsOf, warbandProblems, type Recruit, type Warband } from "../rules/warband";

export const NEW_RECRUIT: Recruit = { name: "", class: "soldier", might: 5 };

export function blankWarband(): Warband {
  return { name: "New warband", fighters: [NEW_RECRUIT] };
}

interface Theme {
  readonly epithets: readonly string[];
  readonly nouns: readonly string[];
  /** Each class's name and icon. */
  readonly cast: Readonly<Record<AuthorClass, readonly [string, string]>>;
}

const THEMES: readonly Theme[] = [
  {
    epithets: ["Gilded", "Oathsworn", "Errant", "Silver"],
    nouns: ["Company", "Lances", "Banner", "Guard"],
    cast: {
      soldier: ["Bowman", "bowman"],
      warrior: ["Knight", "knight"],
      beast: ["Outrider", "mounted-knight"],
      drone: ["Falcon", "eagle"],
      gunner: ["Wizard", "wizard"],
      berserker: ["Champion", "black-knight"],
      sniper: ["Ranger", "ranger"],
      gunslinger: ["Duellist", "swordswoman"],
      monster: ["Griffin", "griffin"],
      mech: ["Catapult", "catapult"],
    },
  },
  {
    epithets: ["Hollow", "Barrow", "Pale", "Midnight"],
    nouns: ["Legion", "Court", "Procession", "Watch"],
    cast: {
      soldier: ["Bone Archer", "bow"],
      warrior: ["Skeleton", "skeleton"],
      beast: ["Grave Rat", "rat"],
      drone: ["Ghost", "ghost"],
      gunner: ["Necromancer", "warlock"],
      berserker: ["Mummy", "mummy"],
      sniper: ["Witch", "witch"],
      gunslinger: ["Reaper", "reaper"],
      monster: ["Vampire", "vampire"],
      mech: ["Bone King", "skeleton-king"],
    },
  },
  {
    epithets: ["Orbital", "Chrome", "Void", "Nova"],
    nouns: ["Patrol", "Squadron", "Division", "Lancers"],
    cast: {
      soldier: ["Trooper", "astronaut"],
      warrior: ["Android", "android"],
      beast: ["Spider Bot", "spider-bot"],
      drone: ["Jump Trooper", "jetpack"],
      gunner: ["Turret", "turret"],
      berserker: ["Cyborg", "cyborg"],
      sniper: ["Marksman", "laser"],
      gunslinger: ["Burner", "flamethrower"],
      monster: ["War Robot", "giant-robot"],
      mech: ["Walker", "missile-mech"],
    },
  },
  {
    epithets: ["Mudfoot", "Broken-Tusk", "Howling", "Red-Fang"],
    nouns: ["Horde", "Mob", "Raiders", "Clan"],
    cast: {
      soldier: ["Goblin", "goblin"],
      warrior: ["Orc", "orc"],
      beast: ["Boar", "boar"],
      drone: ["Imp", "imp"],
      gunner: ["Shaman", "staff"],
      berserker: ["Minotaur", "minotaur"],
      sniper: ["Stalker", "crossbow"],
      gunslinger: ["Cutthroat", "bandit"],
      monster: ["Troll", "troll"],
      mech: ["Great Cannon", "cannon"],
    },
  },
  {
    epithets: ["Creeping", "Ravenous", "Deep", "Venom"],
    nouns: ["Brood", "Swarm", "Hive", "Tide"],
    cast: {
      soldier: ["Spitter", "alien-bug"],
      warrior: ["Guardian", "crab"],
      beast: ["Raptor", "raptor"],
      drone: ["Stinger", "wasp"],
      gunner: ["Lasher", "tentacle"],
      berserker: ["Mantis", "mantis"],
      sniper: ["Lurker", "spider"],
      gunslinger: ["Scorpion", "scorpion"],
      monster: ["Brood Queen", "alien-skull"],
      mech: ["Hydra", "hydra"],
    },
  },
];

/** How many of a class come together, and each one's share of the points. */
const BY_RARITY: Readonly<Record<Rarity, { counts: readonly number[]; shares: readonly number[] }>> = {
  rare: { counts: [0, 1, 1], shares: [14, 18, 24] },
  special: { counts: [0, 0, 1, 1, 2], shares: [9, 11, 14] },
  basic: { counts: [0, 0, 2, 2, 3, 4], shares: [4, 5, 6, 8] },
};

const FEWEST = 5;
const TRIES = 40;

interface Candidate {
  readonly recruit: Recruit;
  readonly profile: Profile;
  readonly share: number;
}

/** A class that players named keeps its name, and one that they gave an icon keeps that. */
function recruitOf(id: ClassName, { name, icon }: Profile, { cast }: Theme): Recruit {
  return isAuthorClass(id) && name === AUTHOR_CLASSES[id].name && icon === null
    ? { name: cast[id][0], class: id, might: 1, icon: cast[id][1] }
    : { name, class: id, might: 1 };
}

function musterOf(theme: Theme, options: Options, random: Random): Candidate[] {
  return [...classesOf(options)].toReversed().flatMap(([id, profile]) => {
    const { counts, shares } = BY_RARITY[profile.rarity];
    const count = pick(counts, random);
    return several(count, { recruit: recruitOf(id, profile, theme), profile, share: pick(shares, random) });
  });
}

/** Those among whom one must go, for a limit to be met. None if every limit is. */
function surplusIn(muster: readonly Candidate[], options: Options): readonly Candidate[] {
  const warband = { name: "", fighters: muster.map(({ recruit }) => recruit) };
  const codes = warbandProblems(warband, options).map(({ code }) => code);
  if (codes.includes("too-many-rare")) return muster.filter(({ profile }) => profile.rarity === "rare");
  if (codes.includes("too-few-basic")) return muster.filter(({ profile }) => profile.rarity !== "basic");
  // Surcharges may take no more than half of the points, or little would be left for Might.
  if (codes.length > 0 || (muster.length > 1 && pointsOf(warband, options) > options.points / 2))
    return muster;
  const radii = muster.map(radiusOf);
  return isPromisedRoom(radii, options) || roomToDeploy([], EDGES[0], radii, options) ? [] : muster;
}

function trimmed(muster: readonly Candidate[], options: Options, random: Random): readonly Candidate[] {
  const surplus = surplusIn(muster, options);
  if (surplus.length === 0) return muster;
  return trimmed(muster.toSpliced(muster.indexOf(pick(surplus, random)), 1), options, random);
}

/** Equal fighters get equal Might, and the leader takes what rounding leaves. */
function withPointsSpent(muster: readonly Candidate[], options: Options): Recruit[] {
  const free = options.points - sumBy(muster, ({ recruit }) => costOf(recruit, options));
  const shares = sumBy(muster, ({ share }) => share);
  const fighters = muster.map(({ recruit, share }) => ({
    ...recruit,
    might: recruit.might + Math.floor((share * free) / shares),
  }));
  const spare = options.points - pointsOf({ name: "", fighters }, options);
  return fighters.map((fighter, index) =>
    index === 0 ? { ...fighter, might: fighter.might + spare } : fighter,
  );
}

/** Of a fair size and with a leader who stands alone, where the rules allow that. */
function draftFighters(theme: Theme, options: Options, random: Random): readonly Candidate[] {
  let best: readonly Candidate[] = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const muster = trimmed(musterOf(theme, options, random), options, random);
    if (muster.length >= FEWEST && muster[0]?.profile !== muster[1]?.profile) return muster;
    if (muster.length > best.length) best = muster;
  }
  if (best.length > 0) return best;
  const loners = [...classesOf(options)].map(([id, profile]) => [
    { recruit: recruitOf(id, profile, theme), profile, share: 1 },
  ]);
  return loners.find((each) => surplusIn(each, options).length === 0) ?? [];
}

/** A legal warband that spends every point. It has no fighters if these rules allow no warband at all. */
export function randomWarband(random: Random, options = DEFAULT_OPTIONS): Warband {
  const theme = pick(THEMES, random);
  const name = `${pick(theme.epithets, random)} ${pick(theme.nouns, random)}`;
  const looks = { colour: pick(COLOUR_NAMES, random), trait: pick(TRAITS, random) };
  return { name, ...looks, fighters: withPointsSpent(draftFighters(theme, options, random), options) };
}

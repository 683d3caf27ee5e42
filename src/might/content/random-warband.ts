import { COLOUR_NAMES } from "../../base/core/colours";
import { pick, type Random } from "../../base/core/dice";
import { several } from "../../base/core/several";
import { AUTHOR_CLASSES, CLASS_NAMES, type AuthorClass, type Rarity } from "../rules/classes";
import { DEFAULT_OPTIONS } from "../rules/options";
import { TRAITS } from "../rules/traits";
import { pointsOf, warbandProblems, type Recruit, type Warband } from "../rules/warband";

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

/** Equal fighters get equal Might, and the leader, who stands alone, takes what rounding leaves. */
function draftFighters({ cast }: Theme, random: Random): Recruit[] {
  const groups = CLASS_NAMES.toReversed()
    .map((name) => {
      const { counts, shares } = BY_RARITY[AUTHOR_CLASSES[name].rarity];
      return { name, count: pick(counts, random), share: pick(shares, random) };
    })
    .filter(({ count }) => count > 0);
  if (groups[0]?.count !== 1) return [];
  const shares = groups.reduce((sum, { count, share }) => sum + count * share, 0);
  const fighters = groups.flatMap(({ name, count, share }) => {
    const might = Math.floor((share * DEFAULT_OPTIONS.points) / shares);
    return several(count, { name: cast[name][0], class: name, might, icon: cast[name][1] });
  });
  const spare = DEFAULT_OPTIONS.points - pointsOf({ name: "", fighters }, DEFAULT_OPTIONS);
  return fighters.map((fighter, index) =>
    index === 0 ? { ...fighter, might: fighter.might + spare } : fighter,
  );
}

/** A legal warband that spends every point. */
export function randomWarband(random: Random): Warband {
  const theme = pick(THEMES, random);
  const name = `${pick(theme.epithets, random)} ${pick(theme.nouns, random)}`;
  const looks = { colour: pick(COLOUR_NAMES, random), trait: pick(TRAITS, random) };
  for (;;) {
    const warband = { name, ...looks, fighters: draftFighters(theme, random) };
    const legal = warbandProblems(warband, DEFAULT_OPTIONS).length === 0;
    if (legal && warband.fighters.length >= FEWEST) return warband;
  }
}

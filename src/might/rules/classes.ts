/** The ids of M3's ten classes. */
export const CLASS_NAMES = [
  "soldier",
  "warrior",
  "beast",
  "drone",
  "gunner",
  "berserker",
  "sniper",
  "gunslinger",
  "monster",
  "mech",
] as const;

export type AuthorClass = (typeof CLASS_NAMES)[number];

/** The id of a class, which only the rules in force can judge (H1). */
export type ClassName = string;

export const RARITIES = ["basic", "special", "rare"] as const;

export type Rarity = (typeof RARITIES)[number];

export const ABILITIES = [
  "shoots",
  "charges",
  "defends",
  "severalTargets",
  "fury",
  "anyTarget",
  "ignoresCover",
  "closeShot",
] as const;

export type Ability = (typeof ABILITIES)[number];

/** A class as players write it (H1). */
export interface FighterClass {
  readonly name: string;
  readonly rarity: Rarity;
  /** Inches an action. */
  readonly speed: number;
  readonly abilities?: readonly Ability[];
  /** Inches across. */
  readonly base?: number;
  readonly range?: number | null;
  readonly surcharge?: number;
  readonly armour?: number;
  readonly regeneration?: number;
  readonly extraActions?: number;
  readonly icon?: string;
}

export type Classes = Readonly<Record<ClassName, FighterClass>>;

/** A class with nothing left out. Each fighter is stamped with its own as it enlists. */
export interface Profile
  extends Readonly<Record<Ability, boolean>>, Required<Omit<FighterClass, "abilities" | "icon">> {
  readonly icon: string | null;
}

function row(name: string, rarity: Rarity, speed: number, ...abilities: Ability[]): FighterClass {
  return { name, rarity, speed, abilities };
}

/** M3. */
export const AUTHOR_CLASSES: Readonly<Record<AuthorClass, FighterClass>> = {
  soldier: row("Soldier", "basic", 2, "shoots"),
  warrior: row("Warrior", "basic", 2, "charges", "defends"),
  beast: row("Beast", "basic", 3, "charges"),
  drone: row("Drone", "basic", 3, "shoots"),
  gunner: row("Gunner", "special", 2, "shoots", "severalTargets"),
  berserker: row("Berserker", "special", 2, "charges", "defends", "fury"),
  sniper: row("Sniper", "special", 2, "shoots", "anyTarget", "ignoresCover"),
  gunslinger: row("Gunslinger", "special", 2, "shoots", "charges", "closeShot"),
  monster: row("Monster", "rare", 2, "shoots", "charges", "defends", "fury"),
  mech: row("Mech", "rare", 2, "shoots", "defends", "severalTargets"),
};

export function isAuthorClass(id: ClassName): id is AuthorClass {
  return Object.hasOwn(AUTHOR_CLASSES, id);
}

/** The radii of M5. */
export const SMALL_BASE = 0.5;
export const LARGE_BASE = 0.75;

export function profileFrom(written: FighterClass): Profile {
  const { name, rarity, speed, abilities = [] } = written;
  const flags = Object.fromEntries(ABILITIES.map((ability) => [ability, abilities.includes(ability)]));
  return {
    name,
    rarity,
    speed,
    base: written.base ?? 2 * (rarity === "rare" ? LARGE_BASE : SMALL_BASE),
    range: written.range ?? null,
    surcharge: written.surcharge ?? 0,
    armour: written.armour ?? 0,
    regeneration: written.regeneration ?? 0,
    extraActions: written.extraActions ?? 0,
    icon: written.icon ?? null,
    ...(flags as Record<Ability, boolean>),
  };
}

const known = new WeakMap<Classes, ReadonlyMap<ClassName, Profile>>();

/** Every class under these rules: the author's ten, perhaps replaced, and then those added. */
export function classesOf({ classes }: { readonly classes: Classes }): ReadonlyMap<ClassName, Profile> {
  let profiles = known.get(classes);
  if (!profiles) {
    const written = Object.entries<FighterClass>({ ...AUTHOR_CLASSES, ...classes });
    profiles = new Map(written.map(([id, each]) => [id, profileFrom(each)]));
    known.set(classes, profiles);
  }
  return profiles;
}

/** Undefined for a class that these rules lack. */
export function profileOf(rules: { readonly classes: Classes }, id: ClassName): Profile | undefined {
  return classesOf(rules).get(id);
}

export function radiusOf({ profile }: { readonly profile: Profile }): number {
  return profile.base / 2;
}

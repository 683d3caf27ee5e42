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

export type ClassName = (typeof CLASS_NAMES)[number];

export type Rarity = "basic" | "special" | "rare";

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

type FighterClass = Readonly<Partial<Record<Ability, true>>> & {
  readonly rarity: Rarity;
  /** Inches an action. */
  readonly speed: number;
};

/** M3. */
export const CLASSES: Readonly<Record<ClassName, FighterClass>> = {
  soldier: { rarity: "basic", speed: 2, shoots: true },
  warrior: { rarity: "basic", speed: 2, charges: true, defends: true },
  beast: { rarity: "basic", speed: 3, charges: true },
  drone: { rarity: "basic", speed: 3, shoots: true },
  gunner: { rarity: "special", speed: 2, shoots: true, severalTargets: true },
  berserker: { rarity: "special", speed: 2, charges: true, defends: true, fury: true },
  sniper: { rarity: "special", speed: 2, shoots: true, anyTarget: true, ignoresCover: true },
  gunslinger: { rarity: "special", speed: 2, shoots: true, charges: true, closeShot: true },
  monster: { rarity: "rare", speed: 2, shoots: true, charges: true, defends: true, fury: true },
  mech: { rarity: "rare", speed: 2, shoots: true, defends: true, severalTargets: true },
};

/** M5. */
export const SMALL_BASE = 0.5;
export const LARGE_BASE = 0.75;

const RARE = CLASS_NAMES.filter((name) => CLASSES[name].rarity === "rare");

export function radiusOf(fighter: { readonly class: ClassName }): number {
  return RARE.includes(fighter.class) ? LARGE_BASE : SMALL_BASE;
}

import { pick, type Random } from "../../../src/base/core/dice";
import {
  ABILITIES,
  CLASS_NAMES,
  classesOf,
  RARITIES,
  type FighterClass,
} from "../../../src/might/rules/classes";
import {
  CRITICAL_EFFECTS,
  DEFAULT_OPTIONS,
  EDGE_PICKS,
  FURY_OPTIONS,
  type Options,
} from "../../../src/might/rules/options";
import { TRAITS } from "../../../src/might/rules/traits";
import { pointsOf, warbandProblems, type Warband } from "../../../src/might/rules/warband";

const between = (random: Random, least: number, most: number) =>
  least + Math.floor(random() * (most - least + 1));

function randomClass(name: string, random: Random): FighterClass {
  const sometimes = (field: keyof FighterClass, value: number) => (random() < 0.3 ? { [field]: value } : {});
  return {
    name,
    rarity: pick(RARITIES, random),
    speed: random() < 0.8 ? between(random, 3, 8) / 2 : between(random, 1, 24) / 2,
    abilities: ABILITIES.filter(() => random() < 0.4),
    ...sometimes("base", between(random, 2, 12) / 4),
    ...sometimes("range", between(random, 3, 18)),
    ...sometimes("surcharge", between(random, 0, 6)),
    ...sometimes("armour", between(random, 0, 3)),
    ...sometimes("regeneration", between(random, 0, 6)),
    ...sometimes("extraActions", between(random, 0, 3)),
  };
}

/** Valid rules in which each of H1 to H8's options, and some older ones, is changed about half the time. */
export function randomRules(random: Random): Options {
  const roll = (least: number, most: number) => between(random, least, most);
  // The Soldier stays Basic, so that a legal warband always exists.
  const ids = [
    ...CLASS_NAMES.slice(1).filter(() => random() < 0.15),
    ...["troll", "rider", "imp"].slice(roll(0, 3)),
  ];
  const rewritten: Partial<Options> = {
    classes: Object.fromEntries(ids.map((id) => [id, randomClass(id.toUpperCase(), random)])),
    surcharge: roll(0, 5),
    maxFighters: roll(3, 20),
    maxRare: roll(0, 5),
    minBasicPercent: roll(0, 100),
    needs: [roll(4, 6), roll(3, 6), roll(2, 6), roll(2, 5), roll(2, 4)],
    chargeBonus: roll(0, 3),
    furyBonus: roll(0, 3),
    closeShotBonus: roll(0, 3),
    coverPenalty: roll(0, 3),
    defendPenalty: roll(0, 3),
    closeShotRange: roll(2, 12),
    mightPerHit: random() < 0.7 ? roll(1, 3) : roll(1, 10),
    hitsToHalve: random() < 0.25 ? null : roll(1, 6),
    criticals: true,
    criticalSixes: random() < 0.7 ? roll(1, 2) : roll(1, 6),
    criticalEffect: pick(CRITICAL_EFFECTS, random),
    shrineCount: roll(3, 9),
    mirroredShrines: true,
    edgePick: pick(EDGE_PICKS, random),
    deployDepth: roll(6, 20) / 2,
    range: roll(8, 24),
    fury: pick(FURY_OPTIONS, random),
    moveAfterAttack: random() < 0.5,
    traits: random() < 0.5,
  };
  const changed = Object.entries(rewritten).filter(([option]) => option === "classes" || random() < 0.5);
  const options = { ...DEFAULT_OPTIONS, ...Object.fromEntries(changed) };
  return { ...options, mirroredShrines: options.mirroredShrines && options.shrineCount % 2 === 1 };
}

/** A warband that is legal by these rules and spends all its points. Its bases may still not fit a strip. */
export function randomList(options: Options, random: Random): Warband {
  const classes = [...classesOf(options)];
  const basic = classes.filter(([, { rarity }]) => rarity === "basic");
  for (;;) {
    const chosen = Array.from({ length: between(random, 3, Math.min(12, options.maxFighters)) }, () =>
      pick(random() * 100 < options.minBasicPercent ? basic : classes, random),
    );
    const fighters = chosen.map(([id, { name }]) => ({ name, class: id, might: 1 }));
    const warband = { name: "Levy", fighters, trait: pick(TRAITS, random) };
    if (warbandProblems(warband, options).length > 0) continue;
    const shares = fighters.flatMap((fighter) =>
      Array.from({ length: between(random, 1, 4) }, () => fighter),
    );
    for (let spare = options.points - pointsOf(warband, options); spare > 0; spare--)
      pick(shares, random).might++;
    return warband;
  }
}

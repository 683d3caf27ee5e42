import { ABILITIES, AUTHOR_CLASSES, CLASS_NAMES, type FighterClass } from "../../../src/might/rules/classes";
import { MAX_ADDED_CLASSES, MAX_CLASS_NAME } from "../../../src/might/rules/option-bounds";
import type { Options } from "../../../src/might/rules/options";

function overdone(name: string, abilities: FighterClass["abilities"] & {}): FighterClass {
  const numbers = {
    speed: 11.5,
    base: 2.75,
    range: 17.5,
    surcharge: 1000,
    armour: 3,
    regeneration: 1000,
    extraActions: 3,
  };
  return {
    name: `${name} of the Western Marches and Beyond`.slice(0, MAX_CLASS_NAME),
    rarity: "special",
    abilities,
    ...numbers,
  };
}

/** The most that a page can be asked to hold: thirty classes, and no option left as the author has it. */
export const REWRITTEN: Options = {
  points: 10000,
  pointsA: 9000,
  pointsB: 9500,
  startingFate: 10,
  startingFateA: 11,
  startingFateB: 12,
  rounds: 12,
  moveAfterAttack: false,
  range: 18.5,
  fury: "always",
  criticals: true,
  traits: true,
  killVp: 10,
  fateVp: 20,
  shrineReach: 10.5,
  waiveLimits: true,
  missions: "competitive",
  standardVp: true,
  share: 125,
  landingRadius: 7.5,
  classes: Object.fromEntries([
    ...CLASS_NAMES.map((id) => [
      id,
      overdone(
        `<b>${id}</b>`,
        ABILITIES.filter((ability) => !AUTHOR_CLASSES[id].abilities!.includes(ability)),
      ),
    ]),
    ...Array.from({ length: MAX_ADDED_CLASSES }, (_, n) => [
      `troll ${n}`,
      overdone(`Troll (M${n})`, ABILITIES),
    ]),
  ]),
  surcharge: 100,
  maxFighters: 100,
  maxRare: 10,
  minBasicPercent: 25,
  needs: [5, 4, 3, 2, 3],
  chargeBonus: 2,
  furyBonus: 3,
  closeShotBonus: 0,
  coverPenalty: 2,
  defendPenalty: 3,
  closeShotRange: 10.5,
  mightPerHit: 2,
  hitsToHalve: 5,
  criticalSixes: 3,
  criticalEffect: "extraHits",
  shrineCount: 9,
  mirroredShrines: true,
  edgePick: "otherPlayer",
  deployDepth: 8.5,
};

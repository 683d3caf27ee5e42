import * as z from "zod/mini";
import type { Fields } from "../../base/files/format";
import { withOptionsFilled } from "../../base/files/options";
import { address, bothSides, colour, count, ground, photo, point, schemaOf } from "../../base/files/schema";
import { ABILITIES, RARITIES, type FighterClass } from "../rules/classes";
import { MAX_CLASS_NAME } from "../rules/option-bounds";
import {
  CRITICAL_EFFECTS,
  defaultOptions,
  EDGE_PICKS,
  FURY_OPTIONS,
  MISSION_OPTIONS,
  type Options,
} from "../rules/options";
import type { Setup } from "../rules/state";
import { LOOKS, TERRAIN_KINDS, type Battlefield, type Piece } from "../rules/terrain";
import { TRAITS } from "../rules/traits";
import type { Warband } from "../rules/warband";

export const MAX_RECRUITS = 200;
export const MAX_PIECES = 60;
const MAX_CORNERS = 64;

export const className = z.string().check(z.minLength(1), z.maxLength(MAX_CLASS_NAME));
export const trait = z.enum(TRAITS);

/** Strict, or a misspelt field would be silently absent. */
export const fighterClass = schemaOf<FighterClass>()(
  z.strictObject({
    name: z.string(),
    rarity: z.enum(RARITIES),
    speed: z.number(),
    abilities: z.optional(z.array(z.enum(ABILITIES))),
    base: z.optional(z.number()),
    range: z.optional(z.nullable(z.number())),
    surcharge: z.optional(count),
    armour: z.optional(count),
    regeneration: z.optional(count),
    extraActions: z.optional(count),
    icon: z.optional(z.string()),
  }),
);

export const options = schemaOf<Options>()(
  z.object({
    points: count,
    startingFate: count,
    rounds: count,
    moveAfterAttack: z.boolean(),
    range: z.nullable(z.number()),
    fury: z.enum(FURY_OPTIONS),
    criticals: z.boolean(),
    traits: z.boolean(),
    killVp: count,
    fateVp: count,
    shrineReach: z.number().check(z.positive()),
    pointsA: z.nullable(count),
    pointsB: z.nullable(count),
    startingFateA: z.nullable(count),
    startingFateB: z.nullable(count),
    waiveLimits: z.boolean(),
    missions: z.enum(MISSION_OPTIONS),
    standardVp: z.boolean(),
    share: z.nullable(z.number()),
    landingRadius: z.number(),
    classes: z.record(z.string(), fighterClass),
    surcharge: count,
    maxFighters: count,
    maxRare: count,
    minBasicPercent: count,
    needs: z.tuple([count, count, count, count, count]),
    chargeBonus: count,
    furyBonus: count,
    closeShotBonus: count,
    coverPenalty: count,
    defendPenalty: count,
    closeShotRange: z.number(),
    mightPerHit: count,
    hitsToHalve: z.nullable(count),
    criticalSixes: count,
    criticalEffect: z.enum(CRITICAL_EFFECTS),
    shrineCount: count,
    mirroredShrines: z.boolean(),
    edgePick: z.enum(EDGE_PICKS),
    deployDepth: z.number(),
  }),
);

/** For options that stored data lacks. If a new option's default changes the game, give its older value here. */
export function olderOptions({ missions }: Fields): Options {
  return defaultOptions(MISSION_OPTIONS.find((each) => each === missions) ?? "none");
}

const piece = schemaOf<Piece>()(
  z.object({
    kind: z.enum(TERRAIN_KINDS),
    look: z.enum(Object.values(LOOKS).flat()),
    shape: z.union([
      z.object({ centre: point, radius: z.number() }),
      z.object({ corners: z.array(point).check(z.maxLength(MAX_CORNERS)) }),
    ]),
  }),
);

export const terrain = z.array(piece).check(z.maxLength(MAX_PIECES));

export const battlefield = schemaOf<Battlefield>()(z.object({ name: z.string(), ground, terrain }));

/** Games, plans and experiments hold warbands as they were stored, so `rulesOf` fills in later options. */
const carriedRules = z.pipe(
  z.transform((stored: unknown) => withOptionsFilled(stored, olderOptions)),
  z.object({ name: z.string(), options }),
);

const recruit = z.object({
  name: z.string(),
  class: className,
  might: count,
  icon: z.optional(z.string()),
  photo: z.optional(photo),
});

export const warband = schemaOf<Warband>()(
  z.object({
    name: z.string(),
    fighters: z.array(recruit).check(z.maxLength(MAX_RECRUITS)),
    colour: z.optional(colour),
    trait: z.optional(trait),
    rules: z.optional(carriedRules),
    rulesId: z.optional(address),
  }),
);

export const setup = schemaOf<Setup>()(
  z.object({ options, battlefield, players: bothSides(z.string()), warbands: bothSides(warband) }),
);

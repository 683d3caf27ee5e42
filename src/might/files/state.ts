import * as z from "zod/mini";
import { isFields, type Fields } from "../../base/files/format";
import {
  bothSides,
  colour,
  count,
  face,
  ground,
  kind,
  photo,
  point,
  schemaOf,
  side,
} from "../../base/files/schema";
import { EDGES } from "../rules/board";
import { ABILITIES, profileOf, RARITIES, type Ability, type Profile } from "../rules/classes";
import { DEFAULT_OPTIONS } from "../rules/options";
import { MODIFIER_NAMES, type Fighter, type State, type Step } from "../rules/state";
import { markers, mission } from "./missions";
import { className, MAX_RECRUITS, options, terrain, trait } from "./setup";

export const id = z.string();
export const edge = z.enum(EDGES);
export const die = z.object({ face, raises: count, rerolled: z.boolean() });
export const winner = z.union([side, z.literal("draw")]);

export const attack = z.object({
  attacker: id,
  target: id,
  melee: z.boolean(),
  distance: z.number(),
  attackerMight: count,
  targetMight: count,
  targetNumber: z.int(),
  modifiers: z.array(z.object({ name: z.enum(MODIFIER_NAMES), value: z.int() })),
  needs: z.int(),
});

const profile = schemaOf<Profile>()(
  z.object({
    name: z.string(),
    rarity: z.enum(RARITIES),
    speed: z.number(),
    base: z.number(),
    range: z.nullable(z.number()),
    surcharge: count,
    armour: count,
    regeneration: count,
    extraActions: count,
    icon: z.nullable(z.string()),
    ...(Object.fromEntries(ABILITIES.map((name) => [name, z.boolean()])) as Record<
      Ability,
      z.ZodMiniBoolean
    >),
  }),
);

const fighter = schemaOf<Fighter>()(
  z.object({
    id,
    side,
    name: z.string(),
    number: z.nullable(count),
    icon: z.nullable(z.string()),
    photo: z.optional(photo),
    class: className,
    profile,
    cost: count,
    might: count,
    at: z.nullable(point),
    activated: z.boolean(),
    defending: z.boolean(),
  }),
);

const activation = z.object({
  fighter: id,
  die,
  least: count,
  extra: z.optional(count),
  spent: count,
  spare: z.number(),
  engaged: z.array(id),
  attacked: z.array(id),
});

const step = schemaOf<Step>()(
  z.discriminatedUnion("kind", [
    kind("roll-off-due", {}),
    kind("roll-off", { dice: bothSides(die), chooser: side, tieAccepted: z.boolean() }),
    kind(["shrine", "edge", "deploy", "activate", "mark", "loot"], { side }),
    kind("missions", { side, deploysFirst: side }),
    kind("act", { side, activation }),
    kind("attack-roll", { side, activation, attack, dice: z.array(die).check(z.minLength(1)) }),
    kind("over", { winner, conceded: z.nullable(side) }),
  ]),
);

export const state = schemaOf<State>()(
  z.object({
    options,
    ground,
    terrain,
    names: bothSides(z.object({ player: z.string(), warband: z.string() })),
    colours: bothSides(colour),
    traits: bothSides(z.nullable(trait)),
    fighters: z.array(fighter).check(z.maxLength(2 * MAX_RECRUITS)),
    shrines: z.array(point),
    looted: markers,
    missions: z.array(mission),
    control: z.object({ last: bothSides(markers), twice: bothSides(markers) }),
    edges: z.nullable(bothSides(edge)),
    fate: bothSides(count),
    round: count,
    step,
  }),
);

/** Fighters that enlisted before classes could be rewritten are of the author's. */
export function olderState(stored: Fields): Fields {
  const { fighters } = stored;
  if (!Array.isArray(fighters)) return stored;
  const stamped = (each: unknown): unknown =>
    isFields(each) && each.profile === undefined
      ? { ...each, profile: profileOf(DEFAULT_OPTIONS, String(each.class)) }
      : each;
  return { ...stored, fighters: fighters.map(stamped) };
}

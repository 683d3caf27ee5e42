import * as z from "zod/mini";
import { GROUNDS } from "../../core/scenery";
import { CLASS_NAMES } from "../../rules/might/classes";
import { FURY_OPTIONS, type Options } from "../../rules/might/options";
import type { Setup } from "../../rules/might/state";
import { LOOKS, TERRAIN_KINDS, type Battlefield, type Piece } from "../../rules/might/terrain";
import type { Warband } from "../../rules/might/warband";
import { bothSides, count, point, schemaOf } from "../schema";

export const MOST_RECRUITS = 200;
const MOST_PIECES = 60;
const MOST_CORNERS = 64;

export const className = z.enum(CLASS_NAMES);
export const ground = z.enum(GROUNDS);

export const options = schemaOf<Options>()(
  z.object({
    points: count,
    startingFate: count,
    rounds: count,
    moveAfterAttack: z.boolean(),
    range: z.nullable(z.number()),
    fury: z.enum(FURY_OPTIONS),
    criticals: z.boolean(),
  }),
);

const piece = schemaOf<Piece>()(
  z.object({
    kind: z.enum(TERRAIN_KINDS),
    look: z.enum(Object.values(LOOKS).flat()),
    shape: z.union([
      z.object({ centre: point, radius: z.number() }),
      z.object({ corners: z.array(point).check(z.maxLength(MOST_CORNERS)) }),
    ]),
  }),
);

export const terrain = z.array(piece).check(z.maxLength(MOST_PIECES));

const battlefield = schemaOf<Battlefield>()(z.object({ name: z.string(), ground, terrain }));

const recruit = z.object({ name: z.string(), class: className, might: count, icon: z.optional(z.string()) });

const warband = schemaOf<Warband>()(
  z.object({ name: z.string(), fighters: z.array(recruit).check(z.maxLength(MOST_RECRUITS)) }),
);

export const setup = schemaOf<Setup>()(
  z.object({ options, battlefield, players: bothSides(z.string()), warbands: bothSides(warband) }),
);

import * as z from "zod/mini";
import { itemFormat } from "../../base/files/items";
import { schemaOf } from "../../base/files/schema";
import { MAX_ATTACKS, type Creature } from "../rules/creature";

const attack = z.object({ name: z.string(), skill: z.string(), damage: z.string() });

const creature = schemaOf<Creature>()(
  z.object({
    name: z.string(),
    strength: z.string(),
    parry: z.string(),
    toughness: z.string(),
    attacks: z.array(attack).check(z.maxLength(MAX_ATTACKS)),
  }),
);

export const CREATURE_FORMAT = itemFormat<Creature>("creature", creature);

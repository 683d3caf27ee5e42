import * as z from "zod/mini";
import { schemaOf } from "../../base/files/schema";
import { MAX_ATTACKS, type Creature } from "../rules/creature";

const attack = z.object({ name: z.string(), skill: z.string(), damage: z.string() });

export const creature = schemaOf<Creature>()(
  z.object({
    name: z.string(),
    strength: z.string(),
    parry: z.string(),
    toughness: z.string(),
    attacks: z.array(attack).check(z.maxLength(MAX_ATTACKS)),
  }),
);

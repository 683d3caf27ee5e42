import * as z from "zod/mini";
import { ok, type Result } from "../../core/result";
import type { Warband } from "../../rules/might/warband";
import { colour } from "../looks";
import { className, MOST_RECRUITS, trait } from "../might/setup";
import { problem, type Problem } from "../problem";
import { count } from "../schema";
import { linkCode, readLinkCode } from "../table/link";
import { groupsOf } from "./groups";

/** Lists and not objects, to keep the link short. */
const group = z.tuple([count, z.string(), className, count, z.nullable(z.string())]);
const packed = z.tuple([z.string(), z.nullable(colour), z.nullable(trait), z.array(group)]);

/** Photos are left out. */
export function warbandCode(warband: Warband): string {
  const groups = groupsOf(warband).map(({ fighter, count: size }) => [
    size,
    fighter.name,
    fighter.class,
    fighter.might,
    fighter.icon,
  ]);
  return linkCode([warband.name, warband.colour, warband.trait, groups]);
}

export function readWarbandCode(code: string): Result<Warband, Problem> {
  const parts = readLinkCode(code, packed, "warband");
  if (!parts.ok) return parts;
  const [name, ownColour, ownTrait, groups] = parts.value;
  if (groups.reduce((sum, [size]) => sum + size, 0) > MOST_RECRUITS)
    return problem("too-large", `This link is over the limit of ${MOST_RECRUITS} fighters an import.`);
  const fighters = groups.flatMap(([length, called, ownClass, might, icon]) =>
    Array.from({ length }, () => ({ name: called, class: ownClass, might, ...(icon !== null && { icon }) })),
  );
  return ok({
    name,
    fighters,
    ...(ownColour && { colour: ownColour }),
    ...(ownTrait && { trait: ownTrait }),
  });
}

import * as z from "zod/mini";
import type { Result } from "../../../base/core/result";
import { withHeader } from "../../../base/files/format";
import { openItem } from "../../../base/files/items";
import { linkCode, readLinkCode } from "../../../base/files/lists/link";
import { problem, type Problem } from "../../../base/files/problem";
import { colour, count } from "../../../base/files/schema";
import type { Warband } from "../../rules/warband";
import { rulesOf } from "../carried-rules";
import { WARBAND_FORMAT } from "../items";
import { shortOptions } from "../rules-link";
import { className, MAX_RECRUITS, trait } from "../setup";
import { groupsOf } from "./groups";

/** Lists and not objects, to keep the link short. */
const group = z.tuple([count, z.string(), className, count, z.nullable(z.string())]);
const packed = z.tuple([
  z.string(),
  z.nullable(colour),
  z.nullable(trait),
  z.array(group),
  z.optional(z.looseObject({})),
]);

/** Photos are left out. */
export function warbandCode(warband: Warband): string {
  const groups = groupsOf(warband).map(({ fighter, count: size }) => [
    size,
    fighter.name,
    fighter.class,
    fighter.might,
    fighter.icon,
  ]);
  const rules = rulesOf(warband);
  return linkCode([
    warband.name,
    warband.colour,
    warband.trait,
    groups,
    ...(rules ? [{ name: rules.name, options: shortOptions(rules.options) }] : []),
  ]);
}

export function readWarbandCode(code: string): Result<Warband, Problem> {
  const parts = readLinkCode(code, packed, "warband");
  if (!parts.ok) return parts;
  const [name, ownColour, ownTrait, groups, rules] = parts.value;
  if (groups.reduce((sum, [size]) => sum + size, 0) > MAX_RECRUITS)
    return problem("too-large", `This link is over the limit of ${MAX_RECRUITS} fighters an import.`);
  const fighters = groups.flatMap(([length, called, ownClass, might, icon]) =>
    Array.from({ length }, () => ({ name: called, class: ownClass, might, ...(icon !== null && { icon }) })),
  );
  const warband = {
    name,
    fighters,
    ...(ownColour && { colour: ownColour }),
    ...(ownTrait && { trait: ownTrait }),
    ...(rules && { rules }),
  };
  return openItem(WARBAND_FORMAT, withHeader(WARBAND_FORMAT, warband));
}

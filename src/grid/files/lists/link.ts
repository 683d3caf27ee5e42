import * as z from "zod/mini";
import { ok, type Result } from "../../../base/core/result";
import { linkCode, readLinkCode } from "../../../base/files/lists/link";
import { problem, type Problem } from "../../../base/files/problem";
import { colour, count } from "../../../base/files/schema";
import { STAT_NAMES, type Force } from "../../rules/force";
import { MAX_FIGURES, stat } from "../setup";
import { groupsOf } from "./write";

export const SHARED_FORCE = "shared-force";

/** Lists and not objects, to keep the link short. */
const group = z.tuple([count, z.string(), stat, stat, stat, stat, stat, z.nullable(z.string())]);
const packed = z.tuple([z.string(), z.nullable(colour), z.array(group)]);

/** Photos are left out. */
export function forceCode(force: Force): string {
  const groups = groupsOf(force).map(({ member, count: size }) => [
    size,
    member.name,
    ...STAT_NAMES.map((name) => member[name]),
    member.icon,
  ]);
  return linkCode([force.name, force.colour, groups]);
}

export function readForceCode(code: string): Result<Force, Problem> {
  const parts = readLinkCode(code, packed, "force");
  if (!parts.ok) return parts;
  const [name, ownColour, groups] = parts.value;
  if (groups.reduce((sum, [size]) => sum + size, 0) > MAX_FIGURES)
    return problem("too-large", `This link is over the limit of ${MAX_FIGURES} figures an import.`);
  const figures = groups.flatMap(([length, called, speed, range, attack, defence, life, icon]) =>
    Array.from({ length }, () => ({
      name: called,
      speed,
      range,
      attack,
      defence,
      life,
      ...(icon !== null && { icon }),
    })),
  );
  return ok({ name, figures, ...(ownColour && { colour: ownColour }) });
}

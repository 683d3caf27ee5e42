import * as z from "zod/mini";
import { ok, type Result } from "../../core/result";
import type { Warband } from "../../rules/might/warband";
import { colour } from "../looks";
import { className, MOST_RECRUITS, trait } from "../might/setup";
import { problem, type Problem } from "../problem";
import { isTooLarge, tooLarge } from "../read";
import { count } from "../schema";
import { groupsOf } from "./groups";

const VERSION = 1;

/** Lists and not objects, to keep the link short. */
const group = z.tuple([count, z.string(), className, count, z.nullable(z.string())]);
const packed = z.tuple([z.string(), z.nullable(colour), z.nullable(trait), z.array(group)]);

/** The end of a link: a version, a dash, and JSON in base64url. Photos are left out. */
export function warbandCode(warband: Warband): string {
  const groups = groupsOf(warband).map(({ fighter, count: size }) => [
    size,
    fighter.name,
    fighter.class,
    fighter.might,
    fighter.icon,
  ]);
  const bytes = new TextEncoder().encode(
    JSON.stringify([warband.name, warband.colour, warband.trait, groups]),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function unpacked(base64: string): z.output<typeof packed> | null {
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    return z.parse(packed, JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return null;
  }
}

export function readWarbandCode(code: string): Result<Warband, Problem> {
  if (isTooLarge(code)) return tooLarge();
  const version = /^([1-9]\d{0,2})-/.exec(code);
  if (!version) return problem("wrong-kind", "This link does not hold a warband.");
  if (Number(version[1]) > VERSION)
    return problem("later-version", "This link is from a later version. Update Might & Fate to open it.");
  const parts = unpacked(code.slice(version[0].length));
  if (!parts)
    return problem("damaged", "This link is cut short or damaged. Ask for it again, and copy all of it.");

  const [name, ownColour, ownTrait, groups] = parts;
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

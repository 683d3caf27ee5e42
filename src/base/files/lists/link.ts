import { uniqBy } from "es-toolkit";
import * as z from "zod/mini";
import { ok, type Result } from "../../core/result";
import { problem, type Problem } from "../problem";
import { isTooLarge, tooLarge } from "../read";
import type { Schema } from "../schema";

const VERSION = 1;

/** The end of a link: a version, a dash, and JSON in base64url. */
export function linkCode(parts: readonly unknown[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** What mail and chat put into a long link: line breaks, the marks of a quoted reply and invisible break points. */
const BREAKS = /[\s>\u00AD\u200B]|%(?:20|0A|0D)/gi;

export interface Link {
  /** The part between "#/" and the code. */
  readonly route: string;
  /** It may run on into the words after the link, which `readLinkCode` leaves out. */
  readonly code: string;
}

/** The different share links in a message, whatever stands round them. */
export function linksIn(text: string): Link[] {
  const found = text.replace(BREAKS, "").matchAll(/(?:#|%23)\/(shared(?:-force|-rules)?)\/([\w-]*)/g);
  const links = Array.from(found, ([, route = "", code = ""]) => ({ route, code }));
  return uniqBy(links, ({ code }) => jsonIn(code.replace(/^\d+-/, "")) ?? code);
}

/** The bytes of the JSON list with which base64url opens. Only its closing bracket tells where a link ends. */
function jsonIn(base64url: string): string | null {
  const digits = /^[\w-]*/.exec(base64url)?.[0] ?? "";
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  const bytes = atob(whole.replaceAll("-", "+").replaceAll("_", "/"));
  let depth = 0;
  let isQuoted = false;
  for (const { 0: mark, index } of bytes.matchAll(/\\.|["[\]]/g)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted && (depth += mark === "[" ? 1 : -1) === 0) return bytes.slice(0, index + 1);
  }
  return null;
}

function unpacked<T>(base64url: string, packed: Schema<T>): T | null {
  try {
    const bytes = Uint8Array.from(jsonIn(base64url) ?? "", (letter) => letter.charCodeAt(0));
    return z.parse(packed, JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return null;
  }
}

export function readLinkCode<T>(written: string, packed: Schema<T>, noun: string): Result<T, Problem> {
  if (isTooLarge(written)) return tooLarge();
  const code = written.replace(BREAKS, "");
  const version = /^([1-9]\d{0,2})-/.exec(code);
  if (!version) return problem("wrong-kind", `This link does not hold a ${noun}.`);
  if (Number(version[1]) > VERSION)
    return problem("later-version", "This link is from a later version. Update Might & Fate to open it.");
  const parts = unpacked(code.slice(version[0].length), packed);
  if (!parts)
    return problem("damaged", "This link is cut short or damaged. Ask for it again, and copy all of it.");
  return ok(parts);
}

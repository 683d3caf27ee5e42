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

function unpacked<T>(base64: string, packed: Schema<T>): T | null {
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    return z.parse(packed, JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return null;
  }
}

export function readLinkCode<T>(code: string, packed: Schema<T>, noun: string): Result<T, Problem> {
  if (isTooLarge(code)) return tooLarge();
  const version = /^([1-9]\d{0,2})-/.exec(code);
  if (!version) return problem("wrong-kind", `This link does not hold a ${noun}.`);
  if (Number(version[1]) > VERSION)
    return problem("later-version", "This link is from a later version. Update Might & Fate to open it.");
  const parts = unpacked(code.slice(version[0].length), packed);
  if (!parts)
    return problem("damaged", "This link is cut short or damaged. Ask for it again, and copy all of it.");
  return ok(parts);
}

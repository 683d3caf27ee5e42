import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import isUtf8 from "isutf8";
import { ok, type Refused, type Result } from "../core/result";
import { problem, type Problem } from "./problem";

export const MEGABYTE = 1024 * 1024;
export const MAX_BYTES = 10 * MEGABYTE;

export type Contents = Uint8Array | string;

export function tooLarge(limit = MAX_BYTES): Refused<Problem> {
  return problem("too-large", `The file is larger than the limit of ${limit / MEGABYTE} MB.`);
}

export function isTooLarge(contents: Contents, limit = MAX_BYTES): boolean {
  if (contents.length > limit) return true;
  return typeof contents === "string" && new TextEncoder().encode(contents).length > limit;
}

interface Text {
  readonly text: string;
  /** False if it was taken for Windows-1252, which is a guess. */
  readonly isUnicode: boolean;
}

/** Detectors miss UTF-16 that has no mark, or guess wrong on a short list with one accent. */
function encodingOf(bytes: Uint8Array): string {
  const marked = getBOMEncoding(bytes);
  if (marked && marked !== "utf-8") return marked;
  if (bytes[0] === 0) return "utf-16be";
  if (bytes[1] === 0) return "utf-16le";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function notText(): Refused<Problem> {
  return problem("wrong-kind", "The file is not text in UTF-8 or UTF-16.");
}

function decoded(contents: Contents): Text | null {
  if (typeof contents === "string") return { text: contents, isUnicode: true };
  const encoding = encodingOf(contents);
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(contents);
    return { text, isUnicode: encoding !== "windows-1252" };
  } catch {
    return null;
  }
}

/** The one door by which a file's contents become text. */
export function readText(contents: Contents, limit = MAX_BYTES): Result<Text, Problem> {
  if (isTooLarge(contents, limit)) return tooLarge(limit);
  const read = decoded(contents);
  // Any bytes are valid Windows-1252, so only control characters show that they are not text.
  if (!read || (read.isUnicode ? /\0/ : /[^\t-\r -\uFFFF]/).test(read.text)) return notText();
  const text = read.text.replace(read.isUnicode ? /^\uFEFF/ : /^ï»¿/, "");
  return text.trim() === "" ? problem("wrong-kind", "The file is empty.") : ok({ ...read, text });
}

/** Without the fence of a block copied from a chat or a forum. Its lines keep their numbers. */
export function unfenced(text: string): string {
  return text.replace(/^```\w*(?=\r?\n)|(?<=\n)```(?=\s{0,9}$)/g, "");
}

export function readJson(contents: Contents, limit = MAX_BYTES): Result<unknown, Problem> {
  const text = readText(contents, limit);
  if (!text.ok) return text;
  // There is nowhere to warn of a guess, and JSON is Unicode by its standard.
  if (!text.value.isUnicode) return notText();
  const json = unfenced(text.value.text).trim();
  try {
    return ok<unknown>(JSON.parse(json));
  } catch (error) {
    if (/^\/[/*].*\s+\{\s*"/.test(json.slice(0, 1000)))
      return problem("damaged", "The file's JSON is broken: it opens with a comment. Remove that line.");
    if (!json.startsWith("{")) return problem("wrong-kind", "The file is not JSON, as ours are.");
    const cause = json.endsWith("}") ? (error as SyntaxError).message : "it stops before its end";
    return problem("damaged", `The file's JSON is broken: ${cause}.`);
  }
}

import { ok, type Result } from "../../core/result";
import { isTooLarge, readText, type Contents } from "../read";
import { unreadable, type Note, type Unreadable } from "./lines";

interface Decoded {
  readonly text: string;
  readonly notes: readonly Note[];
}

const SIGNATURES: readonly (readonly [string, string])[] = [
  ["\xD0\xCF\x11\xE0", "an old .xls workbook, or one with a password"],
  ["%PDF", "a PDF"],
  ["{\\rtf", "a rich text document"],
  ["\x89PNG", "a picture"],
  ["\xFF\xD8\xFF", "a picture"],
];

export function opensWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** Text as spreadsheets and editors save it: Unicode, or else the code page of Western Windows. */
export function decode(contents: Contents): Result<Decoded, Unreadable> {
  const bytes = typeof contents === "string" || isTooLarge(contents) ? null : contents;
  const other = bytes && SIGNATURES.find(([signature]) => opensWith(bytes, signature));
  if (other) return unreadable(null, `This is ${other[1]}. Use .xlsx, .ods, CSV or plain text.`);

  const read = readText(contents);
  if (!read.ok) return unreadable(null, read.refusal.message);
  const { text, isUnicode } = read.value;
  const note = "The file is not Unicode, so it was read as Windows-1252. Check any accented letters.";
  return ok({ text, notes: isUnicode ? [] : [{ line: null, text: note }] });
}

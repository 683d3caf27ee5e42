import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { unreadable } from "../base/files/lists/lines";
import { MAX_BYTES } from "../base/files/read";
import { withoutOverrides } from "../base/words/shown-name";
import { causeOf } from "./file-errors";

/** Stops just past the limit, which is enough for the reader to refuse the file. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of (file === "-"
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    pieces.push(piece);
    size += piece.length;
    if (size > MAX_BYTES) break;
  }
  return Buffer.concat(pieces);
}

/** A name must not be able to send commands to the terminal, or turn a line round. */
export function printable(text: string): string {
  return withoutOverrides(text).replace(/\p{Cc}/gu, " ");
}

/** Something said of a file, or of one of its lines. */
export function located(file: string, line: number | null, text: string): string {
  return `${file}${line === null ? "" : `, line ${line}`}: ${text}`;
}

export function report(label: "error" | "note", file: string, line: number | null, text: string): void {
  console.error(printable(`${label}: ${located(file, line, text)}`));
}

/** Reads a file, or standard input for "-". */
export function readInput<T>(
  file: string,
  read: (bytes: Uint8Array, name: string) => Promise<T>,
): Promise<T | ReturnType<typeof unreadable>> {
  return bytesOf(file).then(
    (bytes) => read(bytes, file === "-" ? "" : basename(file)),
    (error: unknown) => unreadable(null, causeOf(error, "read")),
  );
}

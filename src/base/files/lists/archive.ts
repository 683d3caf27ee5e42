import { mapValues } from "es-toolkit";
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { MAX_BYTES } from "../read";

export type Parts = Record<string, Uint8Array>;

/** Small, because a piece may unpack to a thousand times its size before it can be counted. */
const PIECE = 4096;

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** The XML in the archive, or null past the limit. The sizes that an archive declares are not trusted. */
export function unpacked(bytes: Uint8Array): Parts | null {
  const parts: Parts = {};
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$|^mimetype$/.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      size += piece.length;
      pieces.push(piece);
      if (isLast) parts[file.name] = joined(pieces);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (size > MAX_BYTES) return null;
  }
  return parts;
}

export function textIn(parts: Parts, path: string): string {
  return strFromU8(parts[path] ?? new Uint8Array());
}

/** Packed again with these parts rewritten, so that a library sees only what was measured. */
export function repacked(parts: Parts, rewritten: Readonly<Record<string, string>>): ArrayBuffer {
  return zipSync({ ...parts, ...mapValues(rewritten, (text) => strToU8(text)) }, { level: 0 }).slice().buffer;
}

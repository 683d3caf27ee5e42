import { ok, type Result } from "../../base/core/result";
import { problem, type Problem } from "../../base/files/problem";
import { MAX_BYTES, tooLarge } from "../../base/files/read";

/** A file over the limit is refused unread. */
export async function bytesOf(file: Blob, limit = MAX_BYTES): Promise<Result<Uint8Array, Problem>> {
  if (file.size > limit) return tooLarge(limit);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? ok(new Uint8Array(bytes))
    : problem("unreadable", "The file could not be read. It may have been moved or deleted.");
}

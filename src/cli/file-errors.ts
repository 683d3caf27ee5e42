import { getSystemErrorMap } from "node:util";
import { capital } from "../base/words/phrase";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EEXIST: "It is a file, not a folder.",
  ENOTDIR: "Part of its path is a file, not a folder.",
  ENAMETOOLONG: "Its name is too long.",
  ELOOP: "Its links lead round in a circle.",
  ENOSPC: "The disk is full.",
  EROFS: "The disk is read-only.",
  EBADF: "It is not open for that.",
};

/** Why a file could not be read or written, as a sentence with no code in it. */
export function causeOf(error: unknown, deed: "read" | "write"): string {
  const { code = "", errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === "EACCES" || code === "EPERM")
    return `You do not have permission to ${deed === "read" ? "read this file" : "write there"}.`;
  if (code === "ENOENT" && deed === "write") return "There is no such folder, and it can't be made.";
  return CAUSES[code] ?? `${capital(getSystemErrorMap().get(errno)?.[1] ?? message)}.`;
}

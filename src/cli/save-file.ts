import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { causeOf } from "./file-errors";

/** Writes a new file beside `file`, which `use` may move into its place. */
function withDraft(
  file: string,
  text: string,
  mode: number | undefined,
  use?: (draft: string) => void,
): void {
  const draft = join(dirname(file), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { mode, flag: "wx" });
    use?.(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writerOf(path: string): (text: string) => void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory() || /[/\\]$/.test(path)) throw Object.assign(new Error(), { code: "EISDIR" });
  if (found) accessSync(path, constants.W_OK);
  else mkdirSync(dirname(path), { recursive: true });
  // A device or a pipe must not be replaced.
  if (found && !found.isFile()) return (text) => writeFileSync(path, text);
  const file = found ? realpathSync(path) : path;
  withDraft(file, "\n", undefined);
  return (text) => withDraft(file, text, found?.mode, (draft) => renameSync(draft, file));
}

/** Throws now if it can't be written, before a long search. What is there stays whole until it is replaced. */
export function fileToSave(path: string): (text: string) => void {
  function explaining<T>(act: () => T): T {
    try {
      return act();
    } catch (cause) {
      throw new Error(`Cannot save "${path}": ${causeOf(cause, "write")}`, { cause });
    }
  }
  const write = explaining(() => writerOf(path));
  return (text) => explaining(() => write(text));
}

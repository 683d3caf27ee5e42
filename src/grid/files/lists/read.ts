import { ok, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import type { Draft } from "../../../base/files/lists/draft";
import type { Unreadable } from "../../../base/files/lists/lines";
import { nameFrom, readAnyForm } from "../../../base/files/lists/read";
import type { Problem } from "../../../base/files/problem";
import type { Contents } from "../../../base/files/read";
import type { Force } from "../../rules/force";
import { FORCE_FORMAT } from "../setup";
import { ForceCollector, type Reading } from "./collector";
import { problemIn, type Entry } from "./entry";
import { readForceCode, SHARED_FORCE } from "./link";
import { readList } from "./list";
import { readSheet, TITLES } from "./sheet";

function whole(read: Result<Force, Problem>, kind: string): Result<Reading, Problem> {
  return read.ok ? ok({ force: read.value, kind, notes: [] }) : read;
}

/** Reads a force in any form that players bring. The file's name serves if the force gives none. */
export function readForce(contents: Contents, fileName = ""): Promise<Result<Reading, Unreadable>> {
  const collector = new ForceCollector();
  return readAnyForm(
    {
      collector,
      titles: TITLES,
      json: (text) => whole(readItem(FORCE_FORMAT, text), "JSON"),
      link: { route: SHARED_FORCE, read: (code) => whole(readForceCode(code), "a link") },
      isOwnList: (opening) => opening.startsWith("Force: ") && /^\d+ x .*: speed \d/m.test(opening),
      fromRows: (rows, header) => readSheet(collector, rows, header),
      list: (text) => readList(collector, text),
      finish: (kind) => collector.finish(kind, nameFrom(fileName) || "Imported force"),
    },
    contents,
  );
}

export async function draftForce(
  contents: Contents,
  fileName = "",
): Promise<Result<Draft<Entry, Force>, Unreadable>> {
  const read = await readForce(contents, fileName);
  if (!read.ok) return read;
  return ok({ lines: [], problemIn, build: () => ({ value: read.value.force, notes: read.value.notes }) });
}

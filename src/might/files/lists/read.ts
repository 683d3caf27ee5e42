import { ok, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import type { Unreadable } from "../../../base/files/lists/lines";
import { nameFrom, readAnyForm } from "../../../base/files/lists/read";
import type { Problem } from "../../../base/files/problem";
import type { Contents } from "../../../base/files/read";
import type { Warband } from "../../rules/warband";
import { WARBAND_FORMAT } from "../items";
import { WarbandCollector, type Reading } from "./collector";
import { readWarbandCode } from "./link";
import { readList } from "./list";
import { readSheet, TITLES } from "./sheet";

function whole(read: Result<Warband, Problem>, kind: string): Result<Reading, Problem> {
  return read.ok ? ok({ warband: read.value, kind, notes: [] }) : read;
}

/** Reads a warband in any form that players bring. The file's name serves if the warband gives none. */
export function readWarband(contents: Contents, fileName = ""): Promise<Result<Reading, Unreadable>> {
  const collector = new WarbandCollector();
  return readAnyForm(
    {
      collector,
      titles: TITLES,
      json: (text) => whole(readItem(WARBAND_FORMAT, text), "JSON"),
      link: { route: "shared", read: (code) => whole(readWarbandCode(code), "a link") },
      isOwnList: (opening) => opening.startsWith("Warband: ") && /^\d+ x .* M\d+\)/m.test(opening),
      fromRows: (rows, header) => readSheet(collector, rows, header),
      list: (text) => readList(collector, text),
      finish: (kind) => collector.finish(kind, nameFrom(fileName) || "Imported warband"),
    },
    contents,
  );
}

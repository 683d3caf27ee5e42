import { ok, type Result } from "../../../base/core/result";
import type { Draft } from "../../../base/files/lists/draft";
import { draftList } from "../../../base/files/lists/source";
import { problemIn, type Entry } from "./entry";
import { readItemOfList } from "./item";
import { classNamed } from "./terms";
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

export async function draftWarband(
  contents: Contents,
  fileName = "",
): Promise<Result<Draft<Entry, Warband>, Unreadable>> {
  const read = await readWarband(contents, fileName);
  return draftList<Entry, Warband, keyof typeof TITLES>(
    {
      titles: TITLES,
      json: (text) => readItem(WARBAND_FORMAT, text),
      link: { route: "shared", read: readWarbandCode },
      draft: ({ kind, lines, notes }) => ({
        kind,
        problemIn,
        lines: lines.map(({ line, text }) => {
          const item = readItemOfList(text);
          const entry = item.ok && /\d/.test(text) ? item.value.entry : null;
          const entries = entry
            ? [
                {
                  count: Number(entry.count),
                  name: entry.name ?? "",
                  class: classNamed(entry.class) ?? null,
                  might: Number(entry.might) || null,
                },
              ]
            : [];
          return { number: line, text, role: entry ? "entries" : "passed", entries, doubts: [] };
        }),
        build: (mended) => ({
          notes,
          problems: [],
          value: {
            name: read.ok ? read.value.warband.name : "Imported warband",
            fighters: mended
              .flatMap(({ entries }) => entries)
              .flatMap((entry) => {
                const { count, name, class: className, might } = entry;
                if (!count || !className || !might || problemIn(entry)) return [];
                return Array.from({ length: count }, () => ({ name, class: className, might }));
              }),
          },
        }),
      }),
    },
    contents,
  );
}

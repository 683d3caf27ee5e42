import { ok, type Result } from "../../base/core/result";
import { readItem } from "../../base/files/items";
import type { Unreadable } from "../../base/files/lists/lines";
import { readAnyForm } from "../../base/files/lists/read";
import type { Problem } from "../../base/files/problem";
import type { Contents } from "../../base/files/read";
import { CreatureCollector, mistakesIn, type Reading } from "./collector";
import { TITLES } from "./columns";
import { CREATURE_FORMAT } from "./schema";
import { readSheet } from "./sheet";

function fromJson(text: string): Result<Reading, Problem> {
  const read = readItem(CREATURE_FORMAT, text);
  if (!read.ok) return read;
  const mistakes = mistakesIn({ line: null, creature: read.value, attackLines: [] });
  return ok({ creatures: [read.value], kind: "JSON", notes: [], mistakes });
}

/** Reads a sheet of creatures in any form that a warband's sheet may take, or one creature's own file. */
export function readCreatures(contents: Contents): Promise<Result<Reading, Unreadable>> {
  const collector = new CreatureCollector();
  return readAnyForm(
    {
      collector: collector,
      titles: TITLES,
      json: fromJson,
      fromRows: (rows, header) => readSheet(collector, rows, header),
      finish: (kind) => collector.finish(kind),
    },
    contents,
  );
}

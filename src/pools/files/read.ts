import { ok, type Result } from "../../base/core/result";
import { readItem } from "../../base/files/items";
import type { Draft } from "../../base/files/lists/draft";
import type { ReadingNotes, Unreadable } from "../../base/files/lists/lines";
import { draftList, type Source } from "../../base/files/lists/source";
import { strictly } from "../../base/files/lists/strict";
import type { Problem } from "../../base/files/problem";
import type { Contents } from "../../base/files/read";
import { readBlocks } from "./blocks/read";
import { CreatureCollector } from "./collector";
import { TITLES, type Column } from "./columns";
import { mistakesIn, type Bestiary, type CreatureEntry } from "./entry";
import { CREATURE_FORMAT } from "./schema";
import { readSheet } from "./sheet";

const NONE =
  "No creatures were found. Use a table headed Name, Strength, Parry, Toughness, Attack, Skill and Damage, or stat blocks with Attributes, Parry and Toughness.";

function fromJson(text: string): Result<Bestiary, Problem> {
  const read = readItem(CREATURE_FORMAT, text);
  return read.ok ? ok({ creatures: [read.value], mistakes: mistakesIn(read.value, null) }) : read;
}

function draft(source: Source<Column>): Draft<CreatureEntry, Bestiary> {
  const collector = new CreatureCollector();
  // Tabs in a block's line of Parry and Toughness make it look like headings.
  const hasBlocks = source.header?.places.name === undefined && readBlocks(collector, source.lines);
  if (source.header && !hasBlocks) readSheet(collector, source.lines, source.header);
  return {
    kind: hasBlocks ? "stat blocks" : source.kind,
    lines: source.lines.map((line) => collector.lineOf(line)),
    problemIn: ({ problem }) => problem ?? null,
    build(lines) {
      const usable = lines.flatMap(({ number, entries }) =>
        entries.filter(({ problem }) => problem === undefined).map((creature) => ({ number, creature })),
      );
      const mistakes = usable
        .flatMap(({ number, creature }) =>
          mistakesIn(creature, number, collector.attackLines(number, creature)),
        )
        .sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
      const none =
        collector.problems.length > 0 ? collector.problems : [{ line: lines[0]?.number ?? 1, message: NONE }];
      return {
        value: { creatures: usable.map(({ creature }) => creature), mistakes },
        notes: [...source.notes, ...collector.notes],
        problems: usable.length > 0 ? [] : none,
      };
    },
  };
}

/** Reads stat blocks, a sheet in any form that a warband's sheet may take, or one creature's own file. */
export function draftCreatures(
  contents: Contents,
): Promise<Result<Draft<CreatureEntry, Bestiary>, Unreadable>> {
  return draftList({ titles: TITLES, json: fromJson, draft }, contents);
}

export async function readCreatures(
  contents: Contents,
): Promise<Result<Bestiary & ReadingNotes, Unreadable>> {
  const read = strictly(await draftCreatures(contents));
  return read.ok ? ok({ ...read.value.value, kind: read.value.kind, notes: read.value.notes }) : read;
}

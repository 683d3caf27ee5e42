import type { ReactNode } from "react";
import { nameField, numberField, type Field } from "../../../shared/editors/import/fields";
import { Importer } from "../../../shared/editors/import/Importer";
import type { ImportProps, ListKind } from "../../../shared/editors/import/kind";
import { renamed } from "../../../shared/editors/import/ListPreview";
import { Member } from "../../../shared/editors/import/Member";
import { saveItem } from "../../../shared/library/items";
import { WARBAND_FORMAT } from "../../files/items";
import type { Entry } from "../../files/lists/entry";
import { draftWarband } from "../../files/lists/read";
import { CLASS_NAMES } from "../../rules/classes";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { className } from "../../words/classes";
import { warbandStanding } from "./standing";
import { WarbandPreview } from "./WarbandPreview";

function fieldsOf(read: Entry): Field<Entry>[][] {
  // Why the line could not be read is no longer the point once it is corrected.
  const entry: Entry = { ...read, why: "" };
  const classField: Field<Entry> = {
    label: "Class",
    size: "word",
    text: entry.class ?? "",
    options: CLASS_NAMES.map((value) => ({ value, label: className(value, DEFAULT_OPTIONS) })),
    change: (text) => ({ ...entry, class: CLASS_NAMES.find((name) => name === text) ?? null }),
  };
  return [
    [
      numberField(entry, "count", "Count"),
      nameField(entry),
      classField,
      numberField(entry, "might", "Might"),
    ],
  ];
}

const WARBANDS: ListKind<Entry, Warband> = {
  title: "Import a warband",
  member: "fighter",
  help: [
    "A list as you would type or post it, with each fighter's name, class and Might.",
    "A spreadsheet: copied cells, or its file.",
    "A file or link exported from Might & Fate.",
  ],
  example: ["Dragon Temple", "Hero, Monster, 16", "2x Flamer, Gunslinger, 11", "3 Disciples (Warrior M6)"],
  read: draftWarband,
  blank: (name) => ({ count: 1, name, class: null, might: null }),
  fields: fieldsOf,
  showEntry: (entry) => {
    const called = entry.class && className(entry.class, DEFAULT_OPTIONS);
    return (
      <Member
        pictured={{ class: entry.class ?? undefined, icon: entry.icon }}
        count={entry.count}
        name={entry.name || (called ?? "?")}
        stats={`${called ?? "Class ?"} · Might ${entry.might ?? "?"}`}
      />
    );
  },
  showWhole: (warband) => <WarbandPreview list={warband} />,
  standing: warbandStanding,
  naming: { label: "Warband name", nameOf: ({ name }) => name },
  save: (warband, name) => Promise.resolve([saveItem(WARBAND_FORMAT, renamed(warband, name))]),
};

export function WarbandImport(props: ImportProps): ReactNode {
  return <Importer {...props} kind={WARBANDS} />;
}

import { useCallback, useMemo, useState, type ReactNode } from "react";
import { nameField, numberField, type Field } from "../../../shared/editors/import/fields";
import { Importer } from "../../../shared/editors/import/Importer";
import type { ImportProps, ListKind, Reader } from "../../../shared/editors/import/kind";
import { renamed } from "../../../shared/editors/import/ListPreview";
import { Member } from "../../../shared/editors/import/Member";
import { saveItem } from "../../../shared/library/items";
import { optionsFor } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import type { Entry } from "../../files/lists/entry";
import { draftWarband } from "../../files/lists/read";
import { classesOf, profileOf } from "../../rules/classes";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { className } from "../../words/classes";
import { useRuleSets } from "./rule-sets";
import styles from "./Rules.module.css";
import { RuleSetOptions } from "./RuleSetOptions";
import { warbandStanding } from "./standing";
import { WarbandPreview } from "./WarbandPreview";

function fieldsOf(read: Entry, options: Options): Field<Entry>[][] {
  // Why the line could not be read is no longer the point once it is corrected.
  const entry: Entry = { ...read, why: "" };
  const classField: Field<Entry> = {
    label: "Class",
    size: "word",
    text: entry.class ?? "",
    options: [...classesOf(options).keys()].map((value) => ({ value, label: className(value, options) })),
    change: (text) => ({ ...entry, class: profileOf(options, text) ? text : null }),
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

function showEntry(entry: Entry, options: Options): ReactNode {
  const called = entry.class && className(entry.class, options);
  const classIcon = profileOf(options, entry.class ?? "")?.icon;
  return (
    <Member
      pictured={{ class: entry.class ?? undefined, icon: entry.icon, classIcon }}
      count={entry.count}
      name={entry.name || (called ?? "?")}
      stats={`${called ?? "Class ?"} · Might ${entry.might ?? "?"}`}
    />
  );
}

const WARBANDS: Omit<ListKind<Entry, Warband>, "read" | "fields" | "showEntry"> = {
  title: "Import a warband",
  member: "fighter",
  help: [
    "A list as you would type or post it, with each fighter's name, class and Might.",
    "A spreadsheet: copied cells, or its file.",
    "A file or link exported from Might & Fate.",
  ],
  example: ["Dragon Temple", "Hero, Monster, 16", "2x Flamer, Gunslinger, 11", "3 Disciples (Warrior M6)"],
  blank: (name) => ({ count: 1, name, class: null, might: null }),
  showWhole: (warband) => <WarbandPreview list={warband} />,
  standing: warbandStanding,
  naming: { label: "Warband name", nameOf: ({ name }) => name },
  save: (warband, name) => Promise.resolve([saveItem(WARBAND_FORMAT, renamed(warband, name))]),
};

export function WarbandImport(props: ImportProps): ReactNode {
  const known = useRuleSets();
  const [choice, setChoice] = useState("");
  // Those of the latest reading, since a list may name its own.
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const read = useCallback<Reader<Entry, Warband>>(
    async (contents, fileName) => {
      const chosen = choice === "" ? undefined : (known.find(({ key }) => key === choice) ?? null);
      const draft = await draftWarband(contents, fileName, { chosen, known });
      if (draft.ok) setOptions(optionsFor(draft.value.build([]).value));
      return draft;
    },
    [choice, known],
  );
  const kind = useMemo<ListKind<Entry, Warband>>(
    () => ({
      ...WARBANDS,
      read,
      fields: (entry) => fieldsOf(entry, options),
      showEntry: (entry) => showEntry(entry, options),
    }),
    [read, options],
  );
  return (
    <Importer {...props} kind={kind}>
      {props.children}
      <div className={styles.choice}>
        <select
          aria-label="Rules to read it by"
          value={choice}
          onChange={({ target }) => setChoice(target.value)}
        >
          <option value="">Rules: as the list says</option>
          <RuleSetOptions sets={known} />
        </select>
      </div>
    </Importer>
  );
}

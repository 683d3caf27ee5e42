import type { ReactNode } from "react";
import { nameField, numberField } from "../../../shared/editors/import/fields";
import { Importer } from "../../../shared/editors/import/Importer";
import type { ImportProps, ListKind } from "../../../shared/editors/import/kind";
import { renamed } from "../../../shared/editors/import/ListPreview";
import { Member } from "../../../shared/editors/import/Member";
import { saveItem } from "../../../shared/library/items";
import type { Entry } from "../../files/lists/entry";
import { draftForce } from "../../files/lists/read";
import { FORCE_FORMAT } from "../../files/setup";
import { STAT_NAMES, type Force } from "../../rules/force";
import { STAT_WORDS } from "../../words/options";
import { ForcePreview } from "./ForcePreview";
import { forceStanding } from "./problems";

const FORCES: ListKind<Entry, Force> = {
  title: "Import a force",
  member: "figure",
  help: [
    "A list as you would type or post it, with each figure's name, speed, range, attack, defence and life.",
    "A spreadsheet: copied cells, or its file.",
    "A file or link exported from Might & Fate.",
  ],
  example: [
    "Marsh Raiders",
    "Troll: speed 2, range 1, attack 4, defence 2, life 7",
    "3 Goblins: S3 R3 A1 D0 L2",
    "2x Witch 2/5/2/1/3",
  ],
  read: draftForce,
  blank: (name) => ({ count: 1, name, speed: null, range: null, attack: null, defence: null, life: null }),
  fields: (entry) => [
    [
      numberField(entry, "count", "Count"),
      nameField(entry),
      ...STAT_NAMES.map((stat) => numberField(entry, stat, STAT_WORDS[stat].label)),
    ],
  ],
  showEntry: (entry) => (
    <Member
      pictured={entry}
      count={entry.count}
      name={entry.name}
      stats={STAT_NAMES.map((stat) => `${STAT_WORDS[stat].label}\u00a0${entry[stat] ?? "?"}`).join(" · ")}
    />
  ),
  showWhole: (force) => <ForcePreview list={force} />,
  standing: forceStanding,
  naming: { label: "Force name", nameOf: ({ name }) => name },
  save: (force, name) => Promise.resolve([saveItem(FORCE_FORMAT, renamed(force, name))]),
};

export function ForceImport(props: ImportProps): ReactNode {
  return <Importer {...props} kind={FORCES} />;
}

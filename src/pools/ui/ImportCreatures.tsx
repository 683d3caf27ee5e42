import { memo, type ReactNode } from "react";
import { count } from "../../base/words/numbers";
import { shownTitle } from "../../base/words/shown-name";
import { nameField, type Field } from "../../shared/editors/import/fields";
import { Importer } from "../../shared/editors/import/Importer";
import type { ImportProps, ListKind } from "../../shared/editors/import/kind";
import { saveItems } from "../../shared/library/save-items";
import { mistakesIn, type Bestiary, type CreatureEntry } from "../files/entry";
import { draftCreatures } from "../files/read";
import { CREATURE_FORMAT } from "../files/schema";
import { MAX_ATTACKS, type Creature, type CreatureAttack } from "../rules/creature";
import { PoolList } from "./PoolList";

const NO_ATTACK: CreatureAttack = { name: "", skill: "", damage: "" };

/** There is a spare row for one more attack, and an attack that is emptied goes. */
function fieldsOf({ name, strength, parry, toughness, attacks: own }: Creature): Field<Creature>[][] {
  // A row that could not be placed is a creature of its own once it is corrected.
  const creature = { name, strength, parry, toughness, attacks: own };
  const stat = (key: "strength" | "parry" | "toughness", label: string): Field<Creature> => ({
    label,
    size: "word",
    text: creature[key],
    change: (text) => ({ ...creature, [key]: text }),
  });
  const attacks = [...own, NO_ATTACK].slice(0, MAX_ATTACKS);
  const attackRows = attacks.map((attack, index) => {
    const part = (key: keyof CreatureAttack, label: string): Field<Creature> => ({
      label: `${label} ${index + 1}`,
      size: key === "name" ? "name" : "word",
      text: attack[key],
      change: (text) => ({
        ...creature,
        attacks: attacks
          .with(index, { ...attack, [key]: text })
          .filter((each) => Object.values(each).some(Boolean)),
      }),
    });
    return [part("name", "Attack"), part("skill", "Skill"), part("damage", "Damage")];
  });
  return [
    [
      nameField(creature),
      stat("strength", "Strength"),
      stat("parry", "Parry"),
      stat("toughness", "Toughness"),
    ],
    ...attackRows,
  ];
}

const Shown = memo(function Shown({ creature }: { readonly creature: Creature }): ReactNode {
  return (
    <>
      <span className="name">{shownTitle(creature.name)}</span>
      <PoolList creature={creature} />
    </>
  );
});

const CREATURES: ListKind<CreatureEntry, Bestiary> = {
  title: "Import creatures",
  member: "creature",
  help: [
    "Savage Worlds stat blocks, one or many, as books and blogs print them.",
    "A spreadsheet: copied cells, or its file. Head its columns Name, Strength, Parry, Toughness, Attack, Skill and Damage.",
    "Give each further attack its own row, or columns such as Skill 2 and Damage 2.",
  ],
  example: [
    "Bandit",
    "Attributes: Agility d6, Strength d6",
    "Skills: Fighting d6",
    "Pace: 6; Parry: 5; Toughness: 6 (1)",
    "Gear: Short sword (Str+d6)",
  ],
  read: draftCreatures,
  blank: (name) => ({ name, strength: "", parry: "", toughness: "", attacks: [] }),
  fields: fieldsOf,
  flawIn: (creature) =>
    mistakesIn(creature, null)
      .map(({ text }) => text)
      .join(" ") || null,
  showEntry: (creature) => <Shown creature={creature} />,
  showWhole: ({ creatures }) =>
    creatures.map((creature, index) => (
      <div key={index}>
        <Shown creature={creature} />
      </div>
    )),
  standing: ({ creatures, mistakes }) => {
    const drafts = creatures.filter((creature) => mistakesIn(creature, null).length > 0).length;
    return {
      tally: count(creatures.length, "creature"),
      verdict: drafts === 0 ? "Ready to clash" : count(drafts, "draft"),
      flaws: mistakes.map(({ text }) => text),
    };
  },
  save: ({ creatures }) => saveItems(CREATURE_FORMAT, creatures),
};

export function ImportCreatures(props: ImportProps): ReactNode {
  return <Importer {...props} kind={CREATURES} />;
}

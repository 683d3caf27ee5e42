import { Copy, Download, Import, Plus, Swords, Table, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { importLists } from "../../shared/editors/import/queue";
import { Button } from "../../shared/kit/Button";
import { Editing } from "../../shared/library/Editing";
import { addItem, deleteItem, downloadItem, freeName, saveItem, useShelf } from "../../shared/library/items";
import { CREATURE_FORMAT } from "../files/schema";
import { attackPool, defensePool, type Creature } from "../rules/creature";
import { offerAttackBack } from "../store/creatures";
import { poolName } from "../words/names";
import {
  attackName,
  BUILT_IN,
  creatureName,
  showCreature,
  useChoices,
  useEntry,
  type Entry,
} from "./choices";
import { CreatureForm, NEW_ATTACK } from "./CreatureForm";
import styles from "./Creatures.module.css";
import { downloadCreatures } from "./download";
import shared from "./Pools.module.css";
import { PoolTables } from "./PoolTables";

const NEW_CREATURE: Creature = {
  name: "New creature",
  strength: "d6",
  parry: "5",
  toughness: "5",
  attacks: [NEW_ATTACK],
};

function keep(creature: Creature): string {
  const id = addItem(CREATURE_FORMAT, creature);
  showCreature(id);
  return id;
}

function importCreatures(): void {
  importLists([
    {
      kind: CREATURE_FORMAT.kind,
      onSaved: ([first]) => {
        if (first) showCreature(first);
      },
    },
  ]);
}

export function Creatures(): ReactNode {
  const { items } = useShelf(CREATURE_FORMAT);
  const { id, value: creature, builtIn } = useEntry(useChoices((choices) => choices.shown));
  const copyName = freeName(CREATURE_FORMAT, creature.name, "copy");

  /** Gives the id under which the change was kept. */
  function change(edit: Partial<Creature>): string {
    return builtIn
      ? keep({ ...creature, name: copyName, ...edit })
      : saveItem(CREATURE_FORMAT, { ...creature, ...edit }, id);
  }

  function remove(index: number): void {
    const kept = change({ attacks: creature.attacks.filter((_, at) => at !== index) });
    offerAttackBack(kept, creature, index, attackName(creature, index));
  }

  return (
    <div className={styles.creatures}>
      {!builtIn && <Editing id={id} />}
      <aside className={styles.shelf}>
        <Button look="primary" onClick={() => keep(NEW_CREATURE)}>
          <Plus /> New creature
        </Button>
        <Button onClick={importCreatures}>
          <Import /> Import
        </Button>
        <Shelf title="The author's" entries={BUILT_IN} shown={id} />
        {items.length > 0 && (
          <>
            <Shelf title="Yours" entries={items} shown={id} />
            <Button look="quiet" onClick={() => downloadCreatures(items.map(({ value }) => value))}>
              <Table /> Export yours as CSV
            </Button>
          </>
        )}
      </aside>
      <div className={shared.stack}>
        <section className={`panel ${shared.stack ?? ""}`} aria-label="Creature">
          <CreatureForm creature={creature} onChange={change} onRemove={remove}>
            <span className={`muted ${styles.saved ?? ""}`}>
              {builtIn ? "Change anything to make your own copy." : "Kept in your library as you type."}
            </span>
            <Button look="quiet" onClick={() => keep({ ...creature, name: copyName })}>
              <Copy /> Duplicate
            </Button>
            <Button look="quiet" onClick={() => downloadItem(CREATURE_FORMAT, creature)}>
              <Download /> Export
            </Button>
            {!builtIn && (
              <Button look="quiet" onClick={() => deleteItem(CREATURE_FORMAT, id)}>
                <Trash2 /> Delete
              </Button>
            )}
            <Button onClick={() => useChoices.setState({ tab: "clash", attacker: id, attack: 0 })}>
              <Swords /> Attack with it
            </Button>
          </CreatureForm>
        </section>
        <PoolTables creature={creature} />
      </div>
    </div>
  );
}

function summaryOf(creature: Creature): string {
  const names = [
    ...creature.attacks.map((attack) => attackPool(attack, creature.strength)),
    defensePool(creature),
  ].map((converted) => (converted.ok ? poolName(converted.value.pool) : "?"));
  return `Attack ${names.slice(0, -1).join(", ") || "none"} · Defense ${names.at(-1) ?? ""}`;
}

interface ShelfProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly shown: string;
}

function Shelf({ title, entries, shown }: ShelfProps): ReactNode {
  return (
    <section aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      <div className={styles.entries}>
        {entries.map(({ id, value }) => (
          <button key={id} type="button" aria-current={id === shown} onClick={() => showCreature(id)}>
            <span className="name">{creatureName(value)}</span>{" "}
            <small className="muted">{summaryOf(value)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}

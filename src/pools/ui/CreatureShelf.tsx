import { Dices, Import, Pencil, Table } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button, buttonClass } from "../../shared/kit/Button";
import { Card, ItemTools, Shelf } from "../../shared/library/Card";
import { useShelf } from "../../shared/library/items";
import { CREATURE_FORMAT } from "../files/schema";
import { faultsOf } from "../rules/creature";
import { showCreature } from "./choices";
import { downloadCreatures } from "./download";
import { PoolList } from "./PoolList";

export function CreatureShelf({ onImport }: { readonly onImport: () => void }): ReactNode {
  const { items, whole } = useShelf(CREATURE_FORMAT);
  return (
    <Shelf
      title="Your creatures"
      empty={
        whole ? "Enter a Savage Worlds creature on the Combat pools screen, or import a table of them." : ""
      }
      actions={
        <>
          <Link href="/pools" className={buttonClass("primary")}>
            <Dices /> Combat pools
          </Link>
          <Button onClick={onImport}>
            <Import /> Import
          </Button>
          <Button
            disabled={items.length === 0}
            onClick={() => downloadCreatures(items.map(({ value }) => value))}
          >
            <Table /> Export all as CSV
          </Button>
        </>
      }
    >
      {items.map((item) => {
        const [fault] = faultsOf(item.value);
        return (
          <Card
            key={item.id}
            name={item.value.name}
            badge={fault !== undefined && "Draft"}
            actions={
              <>
                <Link href="/pools" className={buttonClass()} onClick={() => showCreature(item.id)}>
                  <Pencil /> Edit
                </Link>
                <ItemTools format={CREATURE_FORMAT} item={item} />
              </>
            }
          >
            <PoolList creature={item.value} />
            {fault && <p className="muted">{fault.message}</p>}
          </Card>
        );
      })}
    </Shelf>
  );
}

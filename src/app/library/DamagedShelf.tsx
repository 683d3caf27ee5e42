import { use, useEffect, type ReactNode } from "react";
import { Card, DeleteTool, ExportTool, Shelf } from "../../shared/library/Card";
import { damagedItems, discard, downloadDamaged } from "../../shared/library/items";
import { settled, useRows } from "../../shared/storage/shelves";
import { loadFormats } from "../games";

/** Under every tab, since a damaged item may not say what kind it is. */
export function DamagedShelf(): ReactNode {
  const items = damagedItems(use(loadFormats()), useRows().rows);
  useEffect(() => void settled(), []);
  if (items.length === 0) return null;
  return (
    <Shelf title="Items that won’t open">
      {items.map(({ id, name, problem }) => (
        <Card
          key={id}
          name={name ?? ""}
          badge="Won’t open"
          actions={
            <>
              <ExportTool onClick={() => downloadDamaged(id)} />
              <DeleteTool onClick={() => discard(id)} />
            </>
          }
        >
          <p>{problem.message}</p>
          <p className="muted">It has been left as it is, and can be exported.</p>
        </Card>
      ))}
    </Shelf>
  );
}

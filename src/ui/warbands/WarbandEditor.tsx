import type { ReactNode } from "react";
import { NEW_RECRUIT } from "../../content/surprise";
import { MOST_RECRUITS } from "../../files/might/setup";
import type { Warband } from "../../rules/might/warband";
import { saveItem, useShelf } from "../../store/library";
import { Builder } from "../builder/Builder";
import styles from "../builder/Builder.module.css";
import { RowList } from "../builder/RowList";
import { useEditing } from "../builder/useEditing";
import { NoSuch } from "../set-up/ShelfLink";
import { usePictures } from "../table/usePictures";
import { Actions } from "./Actions";
import { FighterRow } from "./FighterRow";
import { Identity } from "./Identity";
import { Limits } from "./Limits";
import { Trial } from "./Trial";

function Editor({ id, warband }: { readonly id: string; readonly warband: Warband }): ReactNode {
  const editing = useEditing(warband, "fighters", (next) => saveItem("warband", next, id));
  usePictures(warband.fighters);
  return (
    <Builder
      kind="warband"
      colour={warband.colour}
      undo={editing.undo}
      side={
        <>
          <Identity warband={warband} change={editing.change} />
          <Limits warband={warband} />
          <Actions id={id} warband={warband} onReplace={editing.replace} />
        </>
      }
    >
      <div className={styles.main}>
        <Trial id={id} warband={warband} />
        <RowList
          noun="fighter"
          headings={["Name", "Class", "Might", "Count", "Points"]}
          editing={editing}
          Row={FighterRow}
          newcomer={NEW_RECRUIT}
          most={MOST_RECRUITS}
          hint="Might is also the cost. A wound halves it, and many hits at once can take more."
        />
      </div>
    </Builder>
  );
}

export function WarbandEditor({ id }: { readonly id: string }): ReactNode {
  const { items, loaded } = useShelf("warband");
  const item = items.find((saved) => saved.id === id);
  if (item) return <Editor key={id} id={id} warband={item.value} />;
  return loaded && <NoSuch kind="warband" />;
}

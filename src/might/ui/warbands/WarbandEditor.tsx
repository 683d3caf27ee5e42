import type { ReactNode } from "react";
import { Trial } from "../../../lab/ui/Trial";
import { Builder } from "../../../shared/editors/builder/Builder";
import styles from "../../../shared/editors/builder/Builder.module.css";
import { RowList } from "../../../shared/editors/builder/RowList";
import { useEditing } from "../../../shared/editors/builder/useEditing";
import { NoSuch } from "../../../shared/editors/set-up/ShelfLink";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { saveItem, useShelf } from "../../../shared/library/items";
import { NEW_RECRUIT } from "../../content/random-warband";
import { MAX_RECRUITS } from "../../files/setup";
import type { Warband } from "../../rules/warband";
import { Actions } from "./Actions";
import { FighterRow } from "./FighterRow";
import { Identity } from "./Identity";
import { Limits } from "./Limits";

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
          most={MAX_RECRUITS}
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

import type { ReactNode } from "react";
import { Builder } from "../../../shared/editors/builder/Builder";
import styles from "../../../shared/editors/builder/Builder.module.css";
import { RowList } from "../../../shared/editors/builder/RowList";
import { useEditing } from "../../../shared/editors/builder/useEditing";
import { editorFor, type EditorProps } from "../../../shared/editors/set-up/ShelfLink";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { saveItem } from "../../../shared/library/items";
import { NEW_RECRUIT } from "../../content/random-warband";
import { optionsFor } from "../../files/carried-rules";
import { WARBAND_FORMAT } from "../../files/items";
import { MAX_RECRUITS } from "../../files/setup";
import type { Warband } from "../../rules/warband";
import { useRulesInForce } from "../useRulesInForce";
import { Actions } from "./Actions";
import { BuilderOptions } from "./builder-options";
import { FighterRow } from "./FighterRow";
import { Identity } from "./Identity";
import { Limits } from "./Limits";
import { usePictured } from "./pictured";
import { RulesChoice } from "./RulesChoice";
import { builderHint } from "./wounds";

function Editor({ id, saved: warband, children }: EditorProps<Warband>): ReactNode {
  const editing = useEditing(warband, "fighters", (next) => saveItem(WARBAND_FORMAT, next, id));
  const options = optionsFor(warband);
  useRulesInForce(options);
  usePictures(usePictured(warband.fighters, options));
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
        <RulesChoice warband={warband} onReplace={editing.replace} />
        {children}
        <BuilderOptions value={options}>
          <RowList
            noun="fighter"
            headings={["Name", "Class", "Might", "Count", "Points"]}
            editing={editing}
            Row={FighterRow}
            newcomer={NEW_RECRUIT}
            most={MAX_RECRUITS}
            hint={builderHint(options)}
          />
        </BuilderOptions>
      </div>
    </Builder>
  );
}

export const WarbandEditor = editorFor(WARBAND_FORMAT, Editor);

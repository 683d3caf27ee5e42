import { useMemo, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import styles from "../../../shared/editors/boards/Editor.module.css";
import { EditorPage } from "../../../shared/editors/boards/EditorPage";
import { Settings } from "../../../shared/editors/boards/Settings";
import { editorFor, type EditorProps } from "../../../shared/editors/set-up/ShelfLink";
import { downloadItem } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { BATTLEFIELD_FORMAT } from "../../files/items";
import { MAX_PIECES } from "../../files/setup";
import { terrainProblems } from "../../rules/room";
import type { Battlefield } from "../../rules/terrain";
import { withMirror } from "../../store/battlefield-editor";
import { planGame } from "../../store/planned-game";
import { terrainProblem } from "../../words/set-up-refusals";
import { Generator } from "./Generator";
import { useEditorKeys } from "./keys";
import { Palette } from "./Palette";
import { PiecePanel } from "./PiecePanel";
import { Plan } from "./Plan";
import { PrintMap } from "./PrintMap";
import { useEditor } from "./useEditor";

export const BattlefieldEditor = editorFor(BATTLEFIELD_FORMAT, Editor);

function Editor({ id, saved }: EditorProps<Battlefield>): ReactNode {
  const [, navigate] = useLocation();
  const editor = useEditor(id, saved);
  const { draft, change } = editor;
  const { battlefield } = draft;
  const { terrain } = battlefield;
  const [strips, setStrips] = useState(true);
  const problems = useMemo(() => terrainProblems(terrain), [terrain]);
  useEditorKeys(editor);

  return (
    <EditorPage
      kind="battlefield"
      history={editor}
      problems={problems.map(terrainProblem)}
      refusal={editor.refusal}
      tally={`${terrain.length} of ${MAX_PIECES} pieces.`}
      onExport={() => downloadItem(BATTLEFIELD_FORMAT, battlefield)}
      onPlay={() => navigate(planGame({ battlefield: refTo(battlefield, id) }))}
      print={<PrintMap battlefield={battlefield} />}
      tools={
        <>
          <Palette editor={editor} />
          <Generator editor={editor} />
        </>
      }
      plan={<Plan editor={editor} problems={problems} strips={strips} />}
    >
      <Settings of={battlefield} onChange={(next, run) => change({ ...draft, battlefield: next }, run)}>
        <label className={styles.tick}>
          <input
            type="checkbox"
            checked={draft.mirrored}
            onChange={({ target }) => change(withMirror(draft, target.checked))}
          />
          Mirror each piece, for fairness
        </label>
        <label className={styles.tick}>
          <input type="checkbox" checked={strips} onChange={({ target }) => setStrips(target.checked)} />
          Show the deployment strips
        </label>
      </Settings>
      <PiecePanel editor={editor} />
    </EditorPage>
  );
}

import { useMemo, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { MOST_PIECES } from "../../files/might/setup";
import { terrainProblems } from "../../rules/might/room";
import type { Battlefield } from "../../rules/might/terrain";
import { withMirror } from "../../store/battlefield-editor";
import { downloadItem, useShelf } from "../../store/library";
import { planGame } from "../../store/planned-game";
import { terrainProblem } from "../../words/might/set-up-refusals";
import styles from "../set-up/Editor.module.css";
import { EditorPage } from "../set-up/EditorPage";
import { NoSuch } from "../set-up/ShelfLink";
import { Settings } from "../set-up/Settings";
import { Generator } from "./Generator";
import { useEditorKeys } from "./keys";
import { Palette } from "./Palette";
import { PiecePanel } from "./PiecePanel";
import { Plan } from "./Plan";
import { useEditor } from "./useEditor";

export function BattlefieldEditor({ id }: { readonly id: string }): ReactNode {
  const { items, loaded } = useShelf("battlefield");
  const item = items.find((each) => each.id === id);
  if (item) return <Workbench key={id} id={id} saved={item.value} />;
  return loaded && <NoSuch kind="battlefield" />;
}

function Workbench({ id, saved }: { readonly id: string; readonly saved: Battlefield }): ReactNode {
  const [, navigate] = useLocation();
  const editor = useEditor(id, saved);
  const { draft, change } = editor;
  const { battlefield } = draft;
  const { terrain } = battlefield;
  const [strips, setStrips] = useState(true);
  const problems = useMemo(() => terrainProblems(terrain), [terrain]);
  useEditorKeys(editor);

  function play(): void {
    planGame({ battlefield });
    navigate("/new");
  }

  return (
    <EditorPage
      kind="battlefield"
      history={editor}
      problems={problems.map(terrainProblem)}
      refusal={editor.refusal}
      tally={`${terrain.length} of ${MOST_PIECES} pieces.`}
      onExport={() => downloadItem("battlefield", battlefield)}
      onPlay={play}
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

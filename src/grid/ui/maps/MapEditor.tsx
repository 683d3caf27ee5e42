import { useMemo, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import styles from "../../../shared/editors/boards/Editor.module.css";
import { EditorPage } from "../../../shared/editors/boards/EditorPage";
import { Settings } from "../../../shared/editors/boards/Settings";
import { editorFor, type EditorProps } from "../../../shared/editors/set-up/ShelfLink";
import { useKeys } from "../../../shared/kit/shortcuts";
import { downloadItem } from "../../../shared/library/items";
import { refTo } from "../../../shared/library/refs";
import { MAP_FORMAT } from "../../files/setup";
import type { GridMap, Terrain } from "../../rules/map";
import { mapProblems } from "../../rules/start";
import { planGridGame } from "../../store/planned-game";
import { mapProblem } from "../../words/refusals";
import { Brushes } from "./Brushes";
import { MapPlan } from "./MapPlan";
import { isMirrored } from "./painting";
import { SizeList } from "./SizeList";
import { tallyOf } from "./tally";
import { useMapEditor } from "./useMapEditor";

export const MapEditor = editorFor(MAP_FORMAT, Editor);

function Editor({ id, saved }: EditorProps<GridMap>): ReactNode {
  const [, navigate] = useLocation();
  const [brush, setBrush] = useState<Terrain>("wall");
  const [mirrored, setMirrored] = useState(() => isMirrored(saved));
  const editor = useMapEditor(id, saved, mirrored);
  const { map, change } = editor;
  const problems = useMemo(() => mapProblems(map), [map]);
  useKeys(
    (key, { shiftKey }) => {
      if (key === "Z") (shiftKey ? editor.redo : editor.undo)();
      return key === "Z";
    },
    ["Z"],
  );

  return (
    <EditorPage
      kind="map"
      history={editor}
      problems={problems.map(mapProblem)}
      tally={`${tallyOf(map)} ${isMirrored(map) ? "It is the same from both sides." : "The two sides differ."}`}
      onExport={() => downloadItem(MAP_FORMAT, map)}
      onPlay={() => navigate(planGridGame({ map: refTo(map, id) }))}
      tools={<Brushes ground={map.ground} brush={brush} onChoose={setBrush} />}
      plan={<MapPlan editor={editor} brush={brush} mirrored={mirrored} problems={problems} />}
    >
      <Settings of={map} onChange={change}>
        <label className={styles.field}>
          Size
          <SizeList size={map.size} onChoose={editor.resize} />
        </label>
        <label className={styles.tick}>
          <input type="checkbox" checked={mirrored} onChange={({ target }) => setMirrored(target.checked)} />
          Mirror each stroke, for fairness
        </label>
      </Settings>
    </EditorPage>
  );
}

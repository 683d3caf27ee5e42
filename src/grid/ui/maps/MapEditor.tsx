import { useMemo, useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import styles from "../../../shared/editors/boards/Editor.module.css";
import { EditorPage } from "../../../shared/editors/boards/EditorPage";
import { Settings } from "../../../shared/editors/boards/Settings";
import { NoSuch } from "../../../shared/editors/set-up/ShelfLink";
import { useKeys } from "../../../shared/kit/shortcuts";
import { downloadItem, useShelf } from "../../../shared/library/items";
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

export function MapEditor({ id }: { readonly id: string }): ReactNode {
  const { items, loaded } = useShelf(MAP_FORMAT);
  const item = items.find((each) => each.id === id);
  if (item) return <Workbench key={id} id={id} saved={item.value} />;
  return loaded && <NoSuch kind="map" />;
}

function Workbench({ id, saved }: { readonly id: string; readonly saved: GridMap }): ReactNode {
  const [, navigate] = useLocation();
  const [brush, setBrush] = useState<Terrain>("wall");
  const [mirrored, setMirrored] = useState(() => isMirrored(saved));
  const editor = useMapEditor(id, saved, mirrored);
  const { map, change } = editor;
  const problems = useMemo(() => mapProblems(map), [map]);
  useKeys((key, { shiftKey }) => {
    if (key === "Z") (shiftKey ? editor.redo : editor.undo)();
    return key === "Z";
  });

  function play(): void {
    planGridGame({ map });
    navigate("/grid/new");
  }

  return (
    <EditorPage
      kind="map"
      history={editor}
      problems={problems.map(mapProblem)}
      tally={`${tallyOf(map)} ${isMirrored(map) ? "It is the same from both sides." : "The two sides differ."}`}
      onExport={() => downloadItem(MAP_FORMAT, map)}
      onPlay={play}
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

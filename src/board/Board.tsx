import { useMemo, useRef, type CSSProperties, type ReactElement } from "react";
import { Stage } from "react-konva/lib/ReactKonvaCore";
import { fitCamera, FRAME } from "./camera";
import { useFontSettled, usePixelRatio, useViewport } from "./display";
import { LiveLayer } from "./layers/LiveLayer";
import { PiecesLayer } from "./layers/PiecesLayer";
import { TerrainLayer } from "./layers/TerrainLayer";
import type { BoardInput, LiveMarks, Scene } from "./scene";
import { useGestures } from "./useGestures";

interface BoardProps {
  readonly scene: Scene;
  readonly live: LiveMarks;
  readonly input: BoardInput;
  readonly label: string;
  readonly cursor?: string;
}

const ROOT: CSSProperties = {
  position: "relative",
  width: "100%",
  height: "100%",
  overflow: "hidden",
  touchAction: "none",
  userSelect: "none",
  WebkitUserSelect: "none",
  WebkitTapHighlightColor: "transparent",
};

// Out of the flow, so that the canvas never props its parent open.
const OVERLAY: CSSProperties = { position: "absolute", left: 0, top: 0, pointerEvents: "none" };

/** Fills its parent, which must have a height of its own. */
export function Board({ scene, live, input, label, cursor }: BoardProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const viewport = useViewport(root);
  const ratio = usePixelRatio();
  const fontSettled = useFontSettled();
  const { size } = scene;
  const camera = useMemo(() => fitCamera(viewport, size), [viewport, size]);
  useGestures(root, { camera, scene, input });

  const hasRoom = Math.min(viewport.width, viewport.height) > 2 * FRAME;
  const side = size * camera.scale;
  const view = { camera, size, ratio };
  return (
    <div ref={root} data-testid="board" role="img" aria-label={label} style={{ ...ROOT, cursor }}>
      {hasRoom && (
        <>
          <Stage width={viewport.width} height={viewport.height} listening={false} style={OVERLAY}>
            <TerrainLayer {...view} ground={scene.ground} scenery={scene.scenery} />
            {fontSettled && <PiecesLayer {...view} scene={scene} />}
            {fontSettled && <LiveLayer {...view} live={live} />}
          </Stage>
          <div
            data-testid="board-surface"
            style={{ ...OVERLAY, left: camera.origin.x, top: camera.origin.y, width: side, height: side }}
          />
        </>
      )}
    </div>
  );
}

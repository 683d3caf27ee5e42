import {
  lazy,
  memo,
  Suspense,
  useLayoutEffect,
  useMemo,
  useRef,
  type ComponentType,
  type CSSProperties,
  type ReactElement,
} from "react";
import { Layer, Stage } from "react-konva/lib/ReactKonvaCore";
import type { Point } from "../../base/geometry/point";
import { fitCamera, FRAME, type Camera } from "../camera";
import { useCanvasKey, useFontSettled, usePixelRatio, useTextScale, useViewport } from "../display";
import { dressSides } from "../palette";
import type { Pen } from "../pen";
import { paintFlatMarks, paintRaisedMarks } from "../pieces/marks";
import { platesOf } from "../pieces/plates";
import type { BoardInput, LiveMarks, Scene } from "../scene";
import { Painted, useLayer, type View } from "./layers/layer";
import { PiecesLayer } from "./layers/PiecesLayer";
import { TerrainLayer } from "./layers/TerrainLayer";
import { useGestures } from "./useGestures";
import { useZoom } from "./useZoom";
import { ZoomButtons } from "./ZoomButtons";

const LiveLayer = memo(function LiveLayer({
  camera,
  size,
  ratio,
  live,
  tokens,
}: View & Pick<Scene, "tokens"> & { live: LiveMarks }): ReactElement {
  const plates = useMemo(() => platesOf(tokens, camera.scale, size), [tokens, camera.scale, size]);
  const layer = useLayer(ratio, true);
  useLayoutEffect(() => {
    let due = false;
    // Pointer moves already come once a frame. Asking for an animation frame would run a second, empty one.
    return live.subscribe(() => {
      if (due) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        layer.current?.drawScene();
      });
    });
  }, [live, layer]);
  function paint(pen: Pen): void {
    const marks = live.get();
    paintFlatMarks(pen, marks, camera, size, plates);
    paintRaisedMarks(pen, marks, camera, size);
  }
  return (
    <Layer ref={layer} listening={false}>
      <Painted paint={paint} />
    </Layer>
  );
});

const Follower = lazy(async () => ({ default: (await import("./Follower")).Follower }));

export interface OverlayProps {
  readonly camera: Camera;
  readonly tokens: Scene["tokens"];
}

/** Real elements that lie with the canvas and follow its zoom. */
export type Overlay = ComponentType<OverlayProps>;

interface BoardProps {
  readonly over?: Overlay | undefined;
  /** Lies on the board's surface, between the terrain and the pieces. */
  readonly under?: Overlay | undefined;
  readonly scene: Scene;
  readonly live: LiveMarks;
  readonly input: BoardInput;
  readonly label: string;
  readonly cursor?: string;
  /** A zoomed view pans to keep this point in sight. */
  readonly focus?: Point | null;
  /** Whether the view glides to the scene's subject, or jumps. */
  readonly glides?: boolean;
}

const WHOLE: CSSProperties = { position: "relative", width: "100%", height: "100%" };

const ROOT: CSSProperties = {
  ...WHOLE,
  // Unlike "hidden", this can't be scrolled by the browser.
  overflow: "clip",
  isolation: "isolate",
  touchAction: "none",
  userSelect: "none",
  WebkitUserSelect: "none",
  WebkitTapHighlightColor: "transparent",
};

// Out of the flow, so that the canvas never props its parent open.
const OVERLAY: CSSProperties = { position: "absolute", left: 0, top: 0, pointerEvents: "none" };

/** Fills its parent, which must have a height of its own. */
export function Board({
  scene,
  live,
  input,
  label,
  cursor,
  focus = null,
  glides = false,
  over: Over,
  under: Under,
}: BoardProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const viewport = useViewport(root);
  const ratio = usePixelRatio();
  const canvasKey = useCanvasKey();
  const fontSettled = useFontSettled();
  const { size, marks, shrines, tokens, effects } = scene;
  useLayoutEffect(() => dressSides(scene.colours), [scene.colours]);
  const textScale = useTextScale();
  const fitted = useMemo(() => fitCamera(viewport, size, textScale), [viewport, size, textScale]);
  const zooming = useZoom(fitted, size, focus, tokens.find(({ status }) => status === "active")?.id);
  const { camera, steer } = zooming;
  useGestures(root, { camera, scene, input, steer, zoomed: camera !== fitted });

  const hasRoom = Math.min(viewport.width, viewport.height) > 2 * FRAME;
  const side = size * camera.scale;
  const view = { camera, size, ratio };
  return (
    <div style={WHOLE}>
      <div ref={root} data-testid="board" role="img" aria-label={label} style={{ ...ROOT, cursor }}>
        {hasRoom && (
          <>
            <Stage
              key={canvasKey}
              width={viewport.width}
              height={viewport.height}
              listening={false}
              style={OVERLAY}
            >
              <TerrainLayer
                {...view}
                fitted={fitted}
                ground={scene.ground}
                scenery={scene.scenery}
                squares={scene.squares}
              />
              {fontSettled && (
                <PiecesLayer {...view} marks={marks} shrines={shrines} tokens={tokens} effects={effects} />
              )}
              {fontSettled && <LiveLayer {...view} live={live} tokens={tokens} />}
            </Stage>
            <div
              data-testid="board-surface"
              style={{ ...OVERLAY, left: camera.origin.x, top: camera.origin.y, width: side, height: side }}
            >
              {Under && <Under camera={camera} tokens={tokens} />}
            </div>
            <Suspense fallback={<div data-moving />}>
              {scene.subject && (
                <Follower root={root} fitted={fitted} scene={scene} zooming={zooming} glides={glides} />
              )}
            </Suspense>
          </>
        )}
      </div>
      {hasRoom && Over && <Over camera={camera} tokens={tokens} />}
      <ZoomButtons {...zooming} following={scene.subject !== undefined && !zooming.byHand} />
    </div>
  );
}

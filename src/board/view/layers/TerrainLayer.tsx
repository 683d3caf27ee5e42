import { memo, useEffect, useMemo, useState, type ReactElement } from "react";
import { Layer } from "react-konva/lib/ReactKonvaCore";
import { deepEqual } from "../../../base/core/equal";
import { toInches, toPixels, type Camera } from "../../camera";
import { createPen } from "../../canvas";
import { paintFrame } from "../../frame";
import { ORIGIN, type Pen } from "../../pen";
import { paintLandscape, type Landscape } from "../../terrain/landscape";
import { Painted, useLayer, type View } from "./layer";

/** How long the camera must rest, in milliseconds, before the terrain is painted sharp again. */
const SETTLING = 150;

interface Picture {
  readonly canvas: HTMLCanvasElement;
  readonly camera: Camera;
  readonly ratio: number;
}

function pictureOf(field: Landscape, camera: Camera, ratio: number): Picture {
  const { width, height } = camera.viewport;
  const pen = createPen(Math.ceil(width * ratio), Math.ceil(height * ratio));
  pen.scale(ratio, ratio);
  pen.translate(camera.origin.x, camera.origin.y);
  paintLandscape(pen, field, camera.scale);
  return { canvas: pen.canvas, camera, ratio };
}

function show(pen: Pen, { canvas, camera: painted, ratio }: Picture, camera: Camera): void {
  const { x, y } = toPixels(camera, toInches(painted, ORIGIN));
  const stretch = camera.scale / painted.scale / ratio;
  pen.drawImage(canvas, x, y, canvas.width * stretch, canvas.height * stretch);
}

function useSettled(camera: Camera): Camera {
  const [settled, setSettled] = useState(camera);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(camera), SETTLING);
    return () => clearTimeout(timer);
  }, [camera]);
  return settled;
}

type Props = View & Landscape & { readonly fitted: Camera };

/** Terrain is slow to paint, so a moving camera stretches the last close-up over a picture of the whole. */
export const TerrainLayer = memo(function TerrainLayer({
  camera,
  fitted,
  ratio,
  ...given
}: Props): ReactElement {
  const layer = useLayer(ratio);
  const [field, setField] = useState(given);
  // Scenes are built afresh from the game, so equal parts are seldom the same objects.
  if (!deepEqual(field, given)) setField(given);
  const whole = useMemo(() => pictureOf(field, fitted, ratio), [field, fitted, ratio]);
  const settled = useSettled(camera);
  const closeUp = useMemo(
    () => (settled.scale > fitted.scale ? pictureOf(field, settled, ratio) : null),
    [field, settled, fitted, ratio],
  );
  function paint(pen: Pen): void {
    show(pen, whole, camera);
    if (closeUp && camera.scale > fitted.scale) show(pen, closeUp, camera);
  }
  return (
    <Layer ref={layer} listening={false}>
      <Painted paint={paint} />
      <Painted
        at={camera.origin}
        paint={(pen) => paintFrame(pen, field.size, camera.scale, field.squares ? 1 : 6)}
      />
    </Layer>
  );
}, deepEqual);

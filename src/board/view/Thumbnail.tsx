import { useEffect, useRef, type ReactElement } from "react";
import { watchCanvas } from "../canvas";
import { useCanvasKey, usePixelRatio } from "../display";
import { paintLandscape, type Landscape } from "../terrain/landscape";

interface ThumbnailProps extends Landscape {
  /** Its width and height on the page. */
  readonly pixels: number;
  readonly label: string;
}

export function Thumbnail({ ground, scenery, size, squares, pixels, label }: ThumbnailProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(pixels * usePixelRatio());
  const canvasKey = useCanvasKey();
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    watchCanvas(pen.canvas);
    pen.save();
    pen.scale(side / pixels, side / pixels);
    paintLandscape(pen, { ground, scenery, size, squares }, pixels / size);
    pen.restore();
  }, [ground, scenery, size, squares, pixels, side, canvasKey]);
  return (
    <canvas
      key={canvasKey}
      ref={canvas}
      role="img"
      aria-label={label}
      width={side}
      height={side}
      style={{ display: "block", width: pixels, maxWidth: "100%" }}
    />
  );
}

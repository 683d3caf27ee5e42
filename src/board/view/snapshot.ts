import { must } from "../../base/core/result";
import { fitCamera } from "../camera";
import { paintFrame } from "../frame";
import { dressSides, font } from "../palette";
import { isolated, type Pen } from "../pen";
import { paintFlatMarks, paintRaisedMarks } from "../pieces/marks";
import { paintShrines } from "../pieces/shrine";
import { paintTokens } from "../pieces/token";
import type { Scene } from "../scene";
import { paintLandscape, type Landscape } from "../terrain/landscape";

export type Pieces = Pick<Scene, "marks" | "shrines" | "tokens">;

/** The side of a snapshot, as it is meant to be shown. */
export const SNAPSHOT_PIXELS = 600;

const QUALITY = 0.72;

function penFor(ratio: number): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SNAPSHOT_PIXELS * ratio;
  const pen = must(canvas.getContext("2d", { willReadFrequently: true }), "canvas context");
  pen.scale(ratio, ratio);
  return pen;
}

/** A browser that can't write WebP answers with a PNG many times the size. */
function encoded(canvas: HTMLCanvasElement): string {
  const webp = canvas.toDataURL("image/webp", QUALITY);
  return webp.startsWith("data:image/webp") ? webp : canvas.toDataURL("image/jpeg", QUALITY);
}

/** Paints the battlefield once, and then gives it with any pieces on it as a data URL. */
export async function snapshotsOf(
  field: Landscape & Pick<Scene, "colours">,
  ratio: number,
): Promise<(pieces: Pieces) => string> {
  await Promise.allSettled([document.fonts.load(font(700, 12))]);
  const { size } = field;
  const camera = fitCamera({ width: SNAPSHOT_PIXELS, height: SNAPSHOT_PIXELS }, size);
  const ground = penFor(ratio);
  ground.translate(camera.origin.x, camera.origin.y);
  isolated(ground, () => paintLandscape(ground, field, camera.scale));
  paintFrame(ground, size, camera.scale, field.squares ? 1 : 6);

  return ({ marks, shrines, tokens }) => {
    const pen = penFor(ratio);
    dressSides(field.colours);
    pen.drawImage(ground.canvas, 0, 0, SNAPSHOT_PIXELS, SNAPSHOT_PIXELS);
    paintFlatMarks(pen, marks, camera, size);
    isolated(pen, () => paintShrines(pen, shrines, camera, size));
    paintTokens(
      pen,
      tokens.map((token) => ({ token, at: token.at })),
      camera,
      size,
    );
    paintRaisedMarks(pen, marks, camera, size);
    return encoded(pen.canvas);
  };
}

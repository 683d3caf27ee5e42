import type { Area } from "react-easy-crop";
import { must } from "../../../base/core/result";
import { MEGABYTE } from "../../../base/files/read";
import { shownTitle } from "../../../base/words/shown-name";
import { resized } from "../../../board/resize";

const LARGEST_PHOTO_MB = 100;
/** A camera's full size would make the cropper crawl. */
const WORKING_PIXELS = 2048;
/** Sharp on a token, and small enough that even noise fits in a list's file. */
const TOKEN_PIXELS = 160;

export interface Photo {
  readonly canvas: HTMLCanvasElement;
  readonly url: string;
}

function drawn(source: CanvasImageSource, from: Area, scale: number): HTMLCanvasElement {
  const canvas = resized(source, from, scale);
  const pen = must(canvas.getContext("2d"), "canvas");
  // A JPEG has no transparency, and black would hide a dark cut-out.
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = "#d9d5cb";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

/** The photo, or why it can't be used. */
export async function openPhoto(file: File): Promise<Photo | string> {
  if (file.size > LARGEST_PHOTO_MB * MEGABYTE) {
    return `“${shownTitle(file.name)}” is over ${LARGEST_PHOTO_MB} MB, the limit for a photo.`;
  }
  const image = await createImageBitmap(file).catch(() => null);
  if (!image)
    return `“${shownTitle(file.name)}” is not a picture that this browser can read. Use a JPEG, PNG or WebP.`;
  const { width, height } = image;
  const canvas = drawn(
    image,
    { x: 0, y: 0, width, height },
    Math.min(1, WORKING_PIXELS / Math.max(width, height)),
  );
  image.close();
  return { canvas, url: canvas.toDataURL("image/jpeg") };
}

export function cropped({ canvas }: Photo, area: Area): string {
  const side = Math.max(1, area.width);
  return drawn(canvas, { ...area, width: side, height: side }, TOKEN_PIXELS / side).toDataURL(
    "image/jpeg",
    0.85,
  );
}

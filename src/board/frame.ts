import { FRAME, type Camera } from "./camera";
import { fade, INK } from "./palette";
import { addLine, isolated, stroke, type Pen } from "./pen";

const BRASS = "#d9bd85";

/** Paints in pixels, from the board's north-west corner. Every `stride` inches has a long tick. */
export function paintFrame(pen: Pen, size: number, scale: number, stride: number): void {
  const side = size * scale;
  const wood = pen.createLinearGradient(0, 0, side, side);
  ["#503826", "#3a281c", "#473121", "#2e2017"].forEach((colour, index) =>
    wood.addColorStop(index / 3, colour),
  );
  pen.beginPath();
  pen.roundRect(-FRAME, -FRAME, side + 2 * FRAME, side + 2 * FRAME, 7);
  pen.rect(0, 0, side, side);
  pen.fillStyle = wood;
  pen.fill("evenodd");

  pen.beginPath();
  pen.roundRect(0.5 - FRAME, 0.5 - FRAME, side + 2 * FRAME - 1, side + 2 * FRAME - 1, 6.5);
  stroke(pen, fade(BRASS, 0.22), 1);
  pen.beginPath();
  pen.rect(0.5, 0.5, side - 1, side - 1);
  stroke(pen, fade(INK, 0.55), 1);
  pen.beginPath();
  pen.rect(-0.5, -0.5, side + 1, side + 1);
  stroke(pen, fade(BRASS, 0.6), 1);

  for (let inch = 1; inch < size; inch++) {
    const major = inch % stride === 0;
    traceTicks(pen, Math.floor(inch * scale) + 0.5, major ? FRAME - 3 : 5, side);
    stroke(pen, fade(BRASS, major ? 1 : 0.6), 1);
  }
}

function traceTicks(pen: Pen, along: number, length: number, side: number): void {
  pen.beginPath();
  for (const ends of [
    [0, -length],
    [side, side + length],
  ]) {
    addLine(
      pen,
      ends.map((y) => ({ x: along, y })),
    );
    addLine(
      pen,
      ends.map((x) => ({ x, y: along })),
    );
  }
}

/** Keeps what is painted off the frame. */
export function onBoard(pen: Pen, { origin, scale }: Camera, size: number, paint: () => void): void {
  isolated(pen, () => {
    pen.beginPath();
    // A clip on whole pixels needs no mask, which a canvas without a GPU would have to draw.
    const side = Math.round(size * scale);
    pen.rect(Math.round(origin.x), Math.round(origin.y), side, side);
    pen.clip();
    paint();
  });
}

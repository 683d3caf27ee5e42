import { seededRandom } from "../../base/core/dice";
import { boundsOf, isSound, type Shape } from "../../base/geometry/shape";
import { fade, INK } from "../palette";
import { isolated, stroke, traceShape, type Pen } from "../pen";
import type { Look, Scene, Scenery } from "../scene";
import type { Piece } from "./brush";
import { paintBuilding } from "./building";
import { CLIMATES } from "./climate";
import { paintChasm, paintRock } from "./crag";
import { paintGrain, paintGround } from "./ground";
import { paintHighWall, paintLowWall, paintRubble, paintRuin } from "./masonry";
import { paintMarsh, paintPond } from "./water";
import { paintWood } from "./wood";

export type Landscape = Pick<Scene, "ground" | "scenery" | "size" | "squares">;

type Edge = "dotted" | "dashed" | "solid";

interface Style {
  readonly paint: (piece: Piece) => void;
  readonly edge: Edge;
  /** Higher pieces are painted over lower ones. */
  readonly level: number;
}

const STYLES: Readonly<Record<Look, Style>> = {
  marsh: { paint: paintMarsh, edge: "dotted", level: 0 },
  rubble: { paint: paintRubble, edge: "dotted", level: 1 },
  ruin: { paint: paintRuin, edge: "dashed", level: 2 },
  wood: { paint: paintWood, edge: "dashed", level: 3 },
  "low-wall": { paint: paintLowWall, edge: "dashed", level: 4 },
  pond: { paint: paintPond, edge: "solid", level: 5 },
  chasm: { paint: paintChasm, edge: "solid", level: 6 },
  rock: { paint: paintRock, edge: "solid", level: 7 },
  "high-wall": { paint: paintHighWall, edge: "solid", level: 8 },
  building: { paint: paintBuilding, edge: "solid", level: 9 },
};

const CHALK = "#f6f0d8";

/** Paints from the origin at `scale` pixels to the inch, leaving the pen scaled and clipped. */
export function paintLandscape(pen: Pen, { ground, scenery, size, squares }: Landscape, scale: number): void {
  pen.scale(scale, scale);
  pen.beginPath();
  pen.rect(0, 0, size, size);
  pen.clip();
  pen.lineJoin = "round";
  pen.lineCap = "round";
  paintGround(pen, ground, size);
  squares?.paint(pen, ground, size);

  // A pixel, but finer in a thumbnail, where outlines would swamp the picture.
  const line = 1 / Math.max(scale, 14);
  const pieces = scenery
    .filter(({ shape }) => isSound(shape))
    .sort((a, b) => STYLES[a.look].level - STYLES[b.look].level);
  const isSolid = ({ look }: Scenery): boolean => STYLES[look].edge === "solid";
  const open = pieces.filter((piece) => !isSolid(piece));

  function paint({ look, shape }: Scenery): void {
    const random = seededRandom(seedOf(shape));
    isolated(pen, () => STYLES[look].paint({ pen, shape, ground, climate: CLIMATES[ground], random }));
  }

  // Open pieces may overlap, and the outline of each still matters underneath another.
  open.forEach(paint);
  for (const piece of open) outline(pen, piece, line);
  for (const piece of pieces.filter(isSolid)) {
    paint(piece);
    outline(pen, piece, line);
  }
  paintGrain(pen, size);
  paintDusk(pen, CLIMATES[ground].dusk, size);
}

/** Takes some colour and light out of everything, which leaves both to the fighters. */
function paintDusk(pen: Pen, light: string, size: number): void {
  isolated(pen, () => {
    for (const [blend, colour] of [
      ["saturation", fade("#808080", 0.2)],
      ["multiply", light],
    ] as const) {
      pen.globalCompositeOperation = blend;
      pen.fillStyle = colour;
      pen.fillRect(0, 0, size, size);
    }
  });
}

function seedOf(shape: Shape): number {
  const { centre, radius } = boundsOf(shape);
  return Math.round(centre.x * 7919 + centre.y * 104729 + radius * 1299709);
}

function outline(pen: Pen, { look, shape }: Scenery, line: number): void {
  traceShape(pen, shape);
  switch (STYLES[look].edge) {
    case "solid":
      stroke(pen, fade(INK, 0.9), 1.7 * line);
      return;
    case "dashed":
      stroke(pen, fade(INK, 0.5), 2.6 * line);
      stroke(pen, CHALK, 1.2 * line, [6 * line, 5 * line]);
      return;
    case "dotted":
      stroke(pen, fade(INK, 0.5), 3.4 * line, [0, 5.5 * line]);
      stroke(pen, CHALK, 1.9 * line, [0, 5.5 * line]);
  }
}

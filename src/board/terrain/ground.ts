import { seededRandom, type Random } from "../../base/core/dice";
import type { Point } from "../../base/geometry/point";
import { fade, INK, lit, WHITE } from "../palette";
import { addDisc, addLine, density, fill, isolated, polar, shifted, stroke, TURN, type Pen } from "../pen";
import type { Ground } from "../scene";
import { addTuft, spread } from "./brush";
import { CLIMATES } from "./climate";
import { grain, washOf } from "./texture";

interface Field {
  readonly pen: Pen;
  readonly size: number;
  readonly random: Random;
}

// All of it is small and faint: nothing on open ground may be taken for terrain.
const DETAILS: Readonly<Record<Ground, (field: Field) => void>> = {
  meadow(field) {
    tufts(field, 2.6, fade("#22391c", 0.4));
    tufts(field, 2, fade("#b1c474", 0.3));
    specks(field, 0.14, 0.028, fade("#f6f1d5", 0.6));
    specks(field, 0.1, 0.028, fade("#ecd05a", 0.55));
  },
  desert(field) {
    cracks(field, 0.025, fade("#5a3f28", 0.25));
    tufts(field, 0.22, fade("#5d5a2e", 0.5));
  },
  snow(field) {
    specks(field, 1.2, 0.022, fade(WHITE, 0.6));
    tufts(field, 0.18, fade("#54564e", 0.4));
  },
  ash(field) {
    cracks(field, 0.1, fade(INK, 0.4));
    cracks(field, 0.016, fade("#e2622c", 0.4));
    specks(field, 0.7, 0.022, fade("#b5aca6", 0.3));
    specks(field, 0.06, 0.022, fade("#ff8a3c", 0.65));
  },
};

/** Below this many device pixels to the inch, details are only dirt on the picture. */
const DETAILED = 12;

export function paintGround(pen: Pen, ground: Ground, size: number): void {
  pen.imageSmoothingQuality = "high";
  pen.drawImage(washOf(ground), 0, 0, size, size);
  if (density(pen) >= DETAILED) {
    const field = { pen, size, random: seededRandom(size) };
    isolated(pen, () => {
      pen.globalAlpha = 0.5;
      DETAILS[ground](field);
      pebbles(field, CLIMATES[ground].stone);
    });
  }
  const half = size / 2;
  const vignette = pen.createRadialGradient(half, half, size * 0.35, half, half, size * 0.75);
  vignette.addColorStop(0, fade(INK, 0));
  vignette.addColorStop(1, fade(INK, 0.3));
  pen.fillStyle = vignette;
  pen.fillRect(0, 0, size, size);
}

/** Laid over ground and scenery alike, it makes them one picture. */
export function paintGrain(pen: Pen, size: number): void {
  const pattern = pen.createPattern(grain(), "repeat");
  if (!pattern) return;
  const pixels = density(pen);
  isolated(pen, () => {
    pen.scale(1 / pixels, 1 / pixels);
    pen.fillStyle = pattern;
    pen.fillRect(0, 0, size * pixels, size * pixels);
  });
}

/** Points in loose clumps, about `perSquareInch` of them. */
function strew({ size, random }: Field, perSquareInch: number, clump = 6): readonly Point[] {
  return Array.from({ length: Math.ceil((size * size * perSquareInch) / clump) }).flatMap(() => {
    const centre = { x: random() * size, y: random() * size };
    return Array.from({ length: clump }, () => polar(centre, random() * TURN, random() * 0.6));
  });
}

function tufts(field: Field, perSquareInch: number, colour: string): void {
  const { pen, random } = field;
  for (const at of strew(field, perSquareInch)) {
    pen.beginPath();
    addTuft(pen, at, spread(random, 0.09, 0.19), random);
    stroke(pen, colour, 0.028);
  }
}

function specks(field: Field, perSquareInch: number, radius: number, colour: string): void {
  field.pen.beginPath();
  for (const at of strew(field, perSquareInch)) addDisc(field.pen, at, radius);
  fill(field.pen, colour);
}

function cracks(field: Field, perSquareInch: number, colour: string): void {
  const { pen, random } = field;
  pen.beginPath();
  for (const start of strew(field, perSquareInch, 1)) {
    for (const branch of [0, 1, 2]) {
      const heading = ((branch + random() * 0.7) * TURN) / 3;
      let at = start;
      const steps = Array.from({ length: 2 + random() * 6 }, () => {
        at = polar(at, heading + spread(random, -0.9, 0.9), 0.18);
        return at;
      });
      addLine(pen, [start, ...steps]);
    }
  }
  stroke(pen, colour, 0.03);
}

function pebbles(field: Field, stone: string): void {
  const { pen, random } = field;
  for (const at of strew(field, 0.16, 3)) {
    const radius = spread(random, 0.025, 0.06);
    pen.beginPath();
    addDisc(pen, shifted(at, 0.02, 0.025), radius);
    fill(pen, fade(INK, 0.3));
    pen.beginPath();
    addDisc(pen, at, radius);
    fill(pen, fade(lit(stone, spread(random, -0.2, 0.15)), 0.8));
  }
}

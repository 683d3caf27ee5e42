import { fade, INK, lit, mix, WHITE } from "../palette";
import { fill, inside, shifted, stroke, traceLine, traceLoop, traceShape, TURN } from "../pen";
import { addBlob, addTuft, lump, paintStone, spread, type Piece } from "./brush";
import { depthOf, drawnIn, rimOf, scatter } from "./plan";

const SOUNDINGS = 12;

export function paintPond(piece: Piece): void {
  const { pen, shape, ground, climate, random } = piece;
  traceShape(pen, shape);
  stroke(pen, fade(climate.mud, 0.25), 0.22);
  fill(pen, climate.bank);
  const bank = Math.min(0.3, 0.17 / depthOf(shape));
  const shore = drawnIn(shape, rimOf(shape, 0.4), () => bank * spread(random, 0.5, 1.4));
  inside(pen, shape, () => {
    pen.beginPath();
    addBlob(pen, shore);
    stroke(pen, lit(climate.bank, -0.3), 0.12);
    fill(pen, climate.shallows);
    stroke(pen, fade(WHITE, 0.45), 0.03);
    for (let step = 1; step <= SOUNDINGS; step++) {
      pen.beginPath();
      addBlob(
        pen,
        drawnIn(shape, shore, () => (step / SOUNDINGS) * 0.7 + spread(random, -0.02, 0.02)),
      );
      fill(pen, fade(climate.deeps, 0.19));
    }
    paintRipples(piece);
    if (ground === "meadow") paintLilies(piece);
    if (ground === "snow") paintFloes(piece);
    for (const at of shore) if (random() < 0.22) paintStone(piece, at, spread(random, 0.06, 0.14));
  });
}

function paintRipples({ pen, shape, random }: Piece): void {
  pen.beginPath();
  for (const { x, y } of scatter(shape, 0.62, 0.5, random)) {
    const half = spread(random, 0.12, 0.26);
    pen.moveTo(x - half, y);
    pen.bezierCurveTo(x - half / 3, y - half / 2, x + half / 3, y + half / 2, x + half, y);
  }
  stroke(pen, fade(WHITE, 0.3), 0.03);
}

function paintLilies({ pen, shape, random }: Piece): void {
  for (const clump of scatter(shape, 2.2, 0.6, random)) {
    for (const { x, y } of lump(clump, 0.22, 3, random)) {
      const notch = random() * TURN;
      pen.beginPath();
      pen.moveTo(x, y);
      pen.arc(x, y, spread(random, 0.08, 0.14), notch, notch + TURN * 0.88);
      fill(pen, lit("#6aa64c", spread(random, -0.15, 0.15)));
    }
  }
}

function paintFloes({ pen, shape, climate, random }: Piece): void {
  for (const at of scatter(shape, 1.1, 0.55, random)) {
    traceLoop(pen, lump(at, spread(random, 0.12, 0.34), 5, random));
    fill(pen, fade(climate.crust, 0.75));
  }
}

export function paintMarsh(piece: Piece): void {
  const { pen, shape, climate, random } = piece;
  const murk = mix(climate.shallows, climate.mud, 0.62);
  traceShape(pen, shape);
  fill(pen, fade(climate.mud, 0.85));
  inside(pen, shape, () => {
    pen.beginPath();
    for (const at of scatter(shape, 0.66, 0.25, random))
      addBlob(pen, lump(at, spread(random, 0.25, 0.62), 8, random));
    stroke(pen, fade(INK, 0.3), 0.11);
    stroke(pen, lit(murk, 0.15), 0.04);
    fill(pen, murk);
    for (const at of scatter(shape, 0.55, 0.1, random)) {
      pen.beginPath();
      addBlob(pen, lump(at, spread(random, 0.06, 0.2), 6, random));
      fill(pen, fade(mix(climate.crust, climate.mud, 0.3), 0.65));
    }
    for (const at of scatter(shape, 0.62, 0.15, random)) {
      const height = spread(random, 0.22, 0.36);
      pen.beginPath();
      addTuft(pen, at, height, random);
      addTuft(pen, shifted(at, 0.05, 0.02), height * 0.7, random);
      stroke(pen, fade(INK, 0.3), 0.06);
      stroke(pen, lit(mix("#a9b662", climate.bank, 0.35), spread(random, -0.15, 0.15)), 0.03);
      if (random() < 0.5) continue;
      traceLine(pen, [shifted(at, 0, -height * 0.8), shifted(at, 0, -height * 1.1)]);
      stroke(pen, "#4d2c18", 0.06);
    }
  });
}

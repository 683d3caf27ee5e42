// Text and lines on a canvas, in the theme's colours and type.

export type Ink = "text" | "muted" | "line" | "page" | "panel" | "A";

export interface Type {
  readonly size: number;
  readonly ink?: Ink;
  readonly bold?: boolean;
  /** The face that names are set in. */
  readonly named?: boolean;
  readonly align?: CanvasTextAlign;
}

export type Spot = readonly [x: number, y: number];

export interface Pen {
  readonly widthOf: (text: string, type: Type) => number;
  /** One line, centred on `y`. */
  readonly write: (text: string, at: Spot, type: Type) => void;
  /** Wraps it to the width, and gives the height that it took. */
  readonly paragraph: (text: string, topLeft: Spot, width: number, type: Type) => number;
  readonly line: (through: readonly Spot[], ink: Ink, width?: number, dashes?: readonly number[]) => void;
  readonly area: (around: readonly Spot[], ink: Ink, opacity: number) => void;
  readonly dot: (at: Spot, radius: number, ink: Ink) => void;
}

const LEADING = 1.35;
/** A name may be of any length. */
const MOST_LINES = 5;

export function fontOf({ size, bold, named }: Type): string {
  const theme = getComputedStyle(document.documentElement);
  return `${named ? 700 : bold ? 600 : 400} ${size}px ${named ? theme.getPropertyValue("--names") : theme.fontFamily}`;
}

/** Breaks between words, or inside one that is wider than a line. */
export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(/(?<= )/)) {
    for (const piece of fits(word.trimEnd()) ? [word] : word) {
      if (line !== "" && !fits((line + piece).trimEnd())) {
        if (lines.length === MOST_LINES - 1)
          return [...lines, `${Array.from(line.trimEnd()).slice(0, -2).join("")}…`];
        lines.push(line.trimEnd());
        line = "";
      }
      line += piece;
    }
  }
  return [...lines, line];
}

export function penOn(context: CanvasRenderingContext2D): Pen {
  const theme = getComputedStyle(document.documentElement);

  function dip(ink: Ink, opacity = 1): void {
    context.fillStyle = context.strokeStyle = theme.getPropertyValue(`--${ink}`);
    context.globalAlpha = opacity;
    context.beginPath();
  }

  function widthOf(text: string, type: Type): number {
    context.font = fontOf(type);
    return context.measureText(text).width;
  }

  function write(text: string, [x, y]: Spot, type: Type): void {
    dip(type.ink ?? "text");
    context.font = fontOf(type);
    context.textAlign = type.align ?? "left";
    context.textBaseline = "middle";
    context.fillText(text, x, y);
  }

  return {
    widthOf,
    write,
    paragraph(text, [x, y], width, type) {
      const lines = text === "" ? [] : wrapped(text, (line) => widthOf(line, type) <= width);
      lines.forEach((line, n) => write(line, [x, y + (n + 0.5) * LEADING * type.size], type));
      return lines.length * LEADING * type.size;
    },
    line(through, ink, width = 1, dashes = []) {
      dip(ink);
      context.lineWidth = width;
      context.lineJoin = context.lineCap = "round";
      context.setLineDash(dashes);
      for (const spot of through) context.lineTo(...spot);
      context.stroke();
    },
    area(around, ink, opacity) {
      dip(ink, opacity);
      for (const spot of around) context.lineTo(...spot);
      context.fill();
    },
    dot([x, y], radius, ink) {
      dip(ink);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
  };
}

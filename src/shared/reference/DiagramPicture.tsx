import type { ReactNode } from "react";
import { distance, type Point } from "../../base/geometry/point";
import { isCircle } from "../../base/geometry/shape";
import type { Diagram, Mark, Paint } from "../../base/words/book/diagram";

// The docs get the same picture as a file of its own, so it can use no style sheet.

const INK = "#e9e6df";
const PAINTS: Readonly<Record<Paint, { readonly colour: string; readonly opacity: number }>> = {
  A: { colour: "#f0a13a", opacity: 0.25 },
  B: { colour: "#5ab4f0", opacity: 0.25 },
  solid: { colour: "#857b76", opacity: 1 },
  cover: { colour: "#5c9a4e", opacity: 0.55 },
  rough: { colour: "#8c8550", opacity: 0.45 },
  sight: { colour: "#f5d06f", opacity: 0.2 },
  board: { colour: "#7d8a66", opacity: 0.2 },
};
const UNITS_AN_INCH = 24;
const TICK = 0.16;

function units(inches: number): number {
  return Math.round(inches * UNITS_AN_INCH * 10) / 10;
}

function points(corners: readonly Point[]): string {
  return corners.map(({ x, y }) => `${units(x)},${units(y)}`).join(" ");
}

function ticked(from: Point, to: Point): Point[] {
  const share = TICK / distance(from, to);
  const across = { x: (from.y - to.y) * share, y: (to.x - from.x) * share };
  const tick = ({ x, y }: Point): Point[] =>
    [1, -1].map((way) => ({ x: x + way * across.x, y: y + way * across.y }));
  return [...tick(from), from, to, ...tick(to)];
}

function Drawn({ mark }: { readonly mark: Mark }): ReactNode {
  switch (mark.kind) {
    case "area": {
      const { shape } = mark;
      const { colour, opacity } = PAINTS[mark.paint];
      const paint = { fill: colour, fillOpacity: opacity, stroke: colour, strokeOpacity: 0.7 };
      return isCircle(shape) ? (
        <circle cx={units(shape.centre.x)} cy={units(shape.centre.y)} r={units(shape.radius)} {...paint} />
      ) : (
        <polygon points={points(shape.corners)} {...paint} />
      );
    }
    case "base": {
      const [x, y, radius] = [
        units(mark.circle.centre.x),
        units(mark.circle.centre.y),
        units(mark.circle.radius),
      ];
      // The sides differ in shape as well as in colour.
      return (
        <>
          <circle cx={x} cy={y} r={radius} fill={PAINTS[mark.side].colour} />
          <rect x={x - 4} y={y - 4} width={8} height={8} rx={mark.side === "A" ? 4 : 0} fill="#14161b" />
        </>
      );
    }
    case "shrine":
      return (
        <path
          d={`M${points([mark.at])}m0-10 10 10-10 10-10-10z`}
          fill="#3b2a63"
          stroke="#cdb0ff"
          strokeWidth={1.5}
        />
      );
    case "ruler":
      return (
        <polyline points={points(ticked(mark.from, mark.to))} fill="none" stroke={INK} strokeWidth={1.25} />
      );
    case "dashes":
      return <polyline points={points([mark.from, mark.to])} stroke={INK} strokeDasharray="3 3" />;
    case "label":
      return (
        <text x={units(mark.at.x)} y={units(mark.at.y)} dy="0.35em" fill={INK} textAnchor="middle">
          {mark.text}
        </text>
      );
  }
}

export function DiagramPicture({ diagram }: { readonly diagram: Diagram }): ReactNode {
  const [width, height] = [units(diagram.width), units(diagram.height)];
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      height={height}
      role="img"
      aria-label={diagram.caption}
      fontFamily="Inter Variable, Arial, sans-serif"
      fontSize={12}
    >
      <rect width={width} height={height} rx={6} fill="#232a22" />
      {diagram.marks.map((mark, index) => (
        <Drawn key={index} mark={mark} />
      ))}
    </svg>
  );
}

import type { ReactNode } from "react";
import { isCircle, type Shape } from "../../../base/geometry/shape";
import { BOARD_SIZE, CENTRE, EDGES, fromEdge } from "../../rules/board";
import { isImpassable, type TerrainKind } from "../../rules/terrain";
import { LABEL_RADIUS, labelPlaces } from "./map-labels";
import type { Measured } from "./measures";

/** The map is drawn in tenths of an inch, since browsers set very small type badly. */
const UNITS = 10;
const SIZE = BOARD_SIZE * UNITS;
const MARGIN = 13;
const INCHES = Array.from({ length: BOARD_SIZE + 1 }, (_, inch) => inch);

/** The kinds differ in pattern, not colour. */
const FILLS: Readonly<Record<TerrainKind, string>> = {
  solid: "#0007",
  cover: "url(#map-hatch)",
  rough: "url(#map-dots)",
  water: "url(#map-waves)",
};

const STRIP = { stroke: "#000", strokeWidth: 0.55, strokeDasharray: "3 1.6" };

function Patterns(): ReactNode {
  const tile = { width: 3, height: 3, patternUnits: "userSpaceOnUse", stroke: "#000", strokeWidth: 0.22 };
  return (
    <>
      <pattern id="map-hatch" {...tile} patternTransform="rotate(45)">
        <path d="M1.5 0v3" />
      </pattern>
      <pattern id="map-dots" {...tile}>
        <circle cx={0.75} cy={0.75} r={0.2} />
        <circle cx={2.25} cy={2.25} r={0.2} />
      </pattern>
      <pattern id="map-waves" {...tile} height={2}>
        <path d="M0 1q.75-1 1.5 0t1.5 0" fill="none" />
      </pattern>
    </>
  );
}

function Outline({
  shape,
  ...paint
}: {
  readonly shape: Shape;
  readonly fill: string;
  readonly strokeWidth: number;
}): ReactNode {
  return isCircle(shape) ? (
    <circle cx={shape.centre.x * UNITS} cy={shape.centre.y * UNITS} r={shape.radius * UNITS} {...paint} />
  ) : (
    <polygon points={shape.corners.map(({ x, y }) => `${x * UNITS},${y * UNITS}`).join(" ")} {...paint} />
  );
}

function Shrine({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  return <path d={`M${x} ${y}m0-3.6 3.6 3.6-3.6 3.6-3.6-3.6z`} stroke="#fff" strokeWidth={0.6} />;
}

/** A sample for the map's key. Its patterns are the map's. */
export function Swatch({ of }: { readonly of: TerrainKind | "shrine" | "strip" }): ReactNode {
  return (
    <svg viewBox="0 0 12 8" aria-hidden>
      {of === "shrine" ? (
        <Shrine x={6} y={4} />
      ) : of === "strip" ? (
        <path d="M0 4h12" {...STRIP} />
      ) : (
        <rect width={12} height={8} fill={FILLS[of]} stroke="#000" strokeWidth={0.6} />
      )}
    </svg>
  );
}

function Grid(): ReactNode {
  return INCHES.map((inch) => {
    const at = inch * UNITS;
    const major = inch % 6 === 0;
    return (
      <g key={inch} fontWeight={major ? 700 : 400}>
        <path
          d={`M${at} -1.5V${SIZE + 1.5}M-1.5 ${at}H${SIZE + 1.5}`}
          stroke={major ? "#888" : "#bbb"}
          strokeWidth={major ? 0.3 : 0.2}
        />
        <text x={at} y={-4}>
          {inch}
        </text>
        <text x={at} y={SIZE + 4.2}>
          {inch}
        </text>
        <text x={-4.5} y={at}>
          {inch}
        </text>
        <text x={SIZE + 4.5} y={at}>
          {inch}
        </text>
      </g>
    );
  });
}

export function MeasuredMap({
  pieces,
  depth,
}: {
  readonly pieces: readonly Measured[];
  readonly depth: number;
}): ReactNode {
  const places = labelPlaces(pieces.map(({ middle }) => middle));
  const labels = pieces.map(({ number, middle }, index) => ({ number, middle, at: places[index] ?? middle }));
  return (
    <svg
      viewBox={`${-MARGIN} ${-MARGIN} ${SIZE + 2 * MARGIN} ${SIZE + 2 * MARGIN}`}
      role="img"
      aria-label="The board, with an inch grid. The table gives each numbered piece."
      fontSize={3.7}
      textAnchor="middle"
      dominantBaseline="central"
    >
      <defs>
        <Patterns />
        <clipPath id="map-board">
          <rect width={SIZE} height={SIZE} />
        </clipPath>
      </defs>
      <Grid />
      {EDGES.map((edge) => {
        const { x, y } = fromEdge(edge, BOARD_SIZE / 2, -1);
        const turn = { north: 0, east: 90, south: 0, west: -90 }[edge];
        return (
          <text
            key={edge}
            transform={`translate(${x * UNITS} ${y * UNITS}) rotate(${turn})`}
            fontWeight={700}
          >
            {edge.toUpperCase()}
          </text>
        );
      })}
      <g clipPath="url(#map-board)" stroke="#000">
        {pieces.map(({ number, piece }) => (
          <Outline
            key={number}
            shape={piece.shape}
            fill={FILLS[piece.kind]}
            strokeWidth={isImpassable(piece) ? 0.7 : 0.35}
          />
        ))}
        {EDGES.map((edge) => {
          const [from, to] = [fromEdge(edge, 0, depth), fromEdge(edge, BOARD_SIZE, depth)];
          return (
            <path
              key={edge}
              d={`M${from.x * UNITS} ${from.y * UNITS}L${to.x * UNITS} ${to.y * UNITS}`}
              {...STRIP}
            />
          );
        })}
        {labels.map(({ number, middle, at }) => (
          <g key={number} strokeWidth={0.3}>
            <path d={`M${middle.x * UNITS} ${middle.y * UNITS}L${at.x * UNITS} ${at.y * UNITS}`} />
            <circle cx={middle.x * UNITS} cy={middle.y * UNITS} r={0.5} />
          </g>
        ))}
      </g>
      <rect width={SIZE} height={SIZE} fill="none" stroke="#000" strokeWidth={0.7} />
      <Shrine x={CENTRE.x * UNITS} y={CENTRE.y * UNITS} />
      {labels.map(({ number, at }) => (
        <g key={number} transform={`translate(${at.x * UNITS} ${at.y * UNITS})`}>
          <circle r={LABEL_RADIUS * UNITS} fill="#fff" stroke="#000" strokeWidth={0.3} />
          <text fontWeight={700} fontSize={3.9}>
            {number}
          </text>
        </g>
      ))}
    </svg>
  );
}

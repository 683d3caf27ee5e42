import type { CSSProperties, ReactElement } from "react";
import { fade, INK, lit, TONES } from "../palette";
import type { Band, Tone } from "../scene";

interface Props {
  /** Fewest actions first. */
  readonly paths: readonly Band[];
  readonly tone: Tone;
  readonly size: number;
  /** Pixels to the inch. */
  readonly scale: number;
}

const SHEET: CSSProperties = {
  position: "absolute",
  width: "100%",
  height: "100%",
  zIndex: 1,
  willChange: "transform",
  contain: "strict",
};

const NUMBERS: CSSProperties = {
  fontSize: 12,
  fontWeight: 700,
  textAnchor: "middle",
  // Otherwise a font is made for each number's own scale.
  textRendering: "geometricPrecision",
  paintOrder: "stroke",
  strokeLinejoin: "round",
};

/** SVG, so that the browser draws their thousands of points off the main thread, and no canvas is repainted. */
export function Bands({ paths, tone, size, scale }: Props): ReactElement {
  // Paler than the ring of a shrine that the same side holds.
  const pale = lit(TONES[tone], 0.7);
  return (
    <svg
      data-testid="bands"
      viewBox={`0 0 ${size} ${size}`}
      style={SHEET}
      // Bands lie on one another, and too much colour would pass for terrain.
      fill={fade(pale, Math.min(0.11, 0.22 / paths.length))}
      fillRule="evenodd"
      stroke={fade(pale, 0.42)}
      strokeWidth={1 / scale}
    >
      {paths.map(({ path, actions }) => (
        <path key={actions} d={path} />
      ))}
      <g fill={pale} stroke={fade(INK, 0.8)} strokeWidth={3} style={NUMBERS}>
        {paths.map(
          ({ actions, numberAt: at }) =>
            at && (
              <text key={actions} transform={`translate(${at.x} ${at.y}) scale(${1 / scale})`} dy={4}>
                {actions}
              </text>
            ),
        )}
      </g>
    </svg>
  );
}

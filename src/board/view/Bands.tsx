import type { CSSProperties, ReactElement } from "react";
import { fade, TONES, WHITE } from "../palette";
import type { Scene } from "../scene";

interface Props {
  readonly bands: NonNullable<Scene["bands"]>;
  readonly size: number;
  /** Pixels to the inch. */
  readonly scale: number;
}

const SHEET: CSSProperties = { position: "absolute", inset: 0, zIndex: 1, willChange: "transform" };

/** SVG, so that the browser draws their thousands of points off the main thread, and no canvas is repainted. */
export function Bands({ bands: { paths, tone }, size, scale }: Props): ReactElement {
  return (
    <svg
      data-testid="bands"
      viewBox={`0 0 ${size} ${size}`}
      style={SHEET}
      // Bands lie on one another, and too much colour would pass for terrain.
      fill={fade(WHITE, 0.038)}
      fillRule="evenodd"
      stroke={fade(TONES[tone], 0.7)}
      strokeWidth={1.1 / scale}
    >
      {paths.map((path, index) => (
        <path key={index} d={path} />
      ))}
    </svg>
  );
}

import type { ReactNode } from "react";
import styles from "./Charts.module.css";
import { Plot, type Axes } from "./Plot";
import { scaleOver, share, type Tone } from "./scale";

export interface Bin {
  readonly label: string;
  /** A shorter label, for the axis. */
  readonly tick?: string;
  readonly value: number;
  readonly tone?: Tone;
}

/** More labels than this would run into each other. */
const MAX_LABELS = 12;

/** Long rows of bins tend to have long labels. */
const SPARSE_LABELS = 9;

interface Props extends Axes {
  readonly bins: readonly Bin[];
  /** A value that the upright axis must reach, so that two charts can share a scale. */
  readonly most?: number;
}

export function Histogram({ bins, most = 0, ...axes }: Props): ReactNode {
  const scale = scaleOver([most, ...bins.map(({ value }) => value)]);
  const width = 100 / bins.length;
  const every = bins.length <= MAX_LABELS ? 1 : Math.ceil(bins.length / SPARSE_LABELS);
  const zero = bins.findIndex(({ label }) => label === "0");
  const marks = bins
    .map(({ label, tick = label }, index) => ({ label: tick, at: (index + 0.5) * width }))
    .filter((_, index) => (index - Math.max(0, zero)) % every === 0);
  return (
    <Plot
      {...axes}
      scale={scale}
      marks={marks}
      columns={[axes.yLabel]}
      rows={bins.map(({ label, value }) => [label, axes.format(value)])}
    >
      {bins.map(({ label, value, tone = "fate" }, index) => (
        <g key={index} data-tone={tone}>
          <title>{`${label}: ${axes.format(value)}`}</title>
          <rect
            className={styles.filled}
            x={share((index + 0.08) * width)}
            width={share(0.84 * width)}
            y={share(100 - scale(value))}
            height={share(scale(value))}
            rx={2}
          />
          {every === 1 && value > 0 && (
            <text
              className={styles.figure}
              x={share((index + 0.5) * width)}
              y={share(100 - scale(value))}
              dy="-0.4em"
            >
              {axes.format(value)}
            </text>
          )}
        </g>
      ))}
    </Plot>
  );
}

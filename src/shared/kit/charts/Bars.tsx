import type { ReactNode } from "react";
import styles from "./Charts.module.css";
import { scaleOver, share, TICKS, type Format, type Scale, type Span, type Tone } from "./scale";

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly interval?: Span;
  readonly tone?: Tone;
  /** A few words under the label. */
  readonly note?: string;
  /** Starts a group of bars. */
  readonly heading?: string;
}

interface Props {
  readonly bars: readonly Bar[];
  readonly format: Format;
  readonly span?: Span;
  /** Where the bars start, such as an even score. */
  readonly from?: number;
}

/** Level bars, each with its figure and, as a whisker, its interval. */
export function Bars({ bars, format, span, from = 0 }: Props): ReactNode {
  const scale = scaleOver(
    bars.flatMap(({ value, interval }) => [value, ...(interval ?? [])]),
    span,
  );
  return (
    <div className={styles.bars}>
      {bars.map((bar, index) => (
        <div key={index} className={styles.barRow}>
          {bar.heading && <span className={styles.barHeading}>{bar.heading}</span>}
          <span>
            {bar.label}
            {bar.note && <small> {bar.note}</small>}
          </span>
          <Track {...bar} scale={scale} from={from} />
          <Reading {...bar} format={format} />
        </div>
      ))}
      <svg className={styles.barAxis} aria-hidden>
        {[...new Set([scale.invert(0), from, scale.invert(100)])]
          .filter((tick) => tick === from || Math.abs(scale(tick) - scale(from)) > 20)
          .map((tick) => (
            <text key={tick} x={share(scale(tick))} y="80%">
              {format(tick)}
            </text>
          ))}
      </svg>
    </div>
  );
}

type Measure = Pick<Bar, "value" | "interval" | "tone">;

/** One bar alone, for the cell of a table. */
export function Track(props: Measure & { readonly scale: Scale; readonly from?: number }): ReactNode {
  const { value, interval, tone = "fate", scale, from = 0 } = props;
  const upright = (at: number, top: number, className?: string): ReactNode => (
    <line
      className={className}
      x1={share(scale(at))}
      x2={share(scale(at))}
      y1={share(top)}
      y2={share(100 - top)}
    />
  );
  return (
    <svg className={styles.track} data-tone={tone} aria-hidden>
      <rect className={styles.bed} width="100%" height="100%" rx={3} />
      {scale.ticks(TICKS).map((tick) => (
        <g key={tick}>{upright(tick, 0, styles.rule)}</g>
      ))}
      <rect
        className={styles.filled}
        x={share(scale(Math.min(from, value)))}
        width={share(Math.abs(scale(value) - scale(from)))}
        y="12%"
        height="76%"
        rx={2}
      />
      {scale(from) > 0 && upright(from, -10, styles.origin)}
      {interval && (
        <g className={styles.whisker}>
          <line x1={share(scale(interval[0]))} x2={share(scale(interval[1]))} y1="50%" y2="50%" />
          {upright(interval[0], 25)}
          {upright(interval[1], 25)}
        </g>
      )}
    </svg>
  );
}

/** A figure with its interval, in words. */
export function Reading({ value, interval, format }: Measure & { readonly format: Format }): ReactNode {
  return (
    <span className={styles.reading}>
      <b>{format(value)}</b>
      {interval && (
        <small>
          {" "}
          {format(interval[0])} to {format(interval[1])}
        </small>
      )}
    </span>
  );
}

import type { ReactNode } from "react";
import styles from "./Charts.module.css";
import { Plot, type Axes } from "./Plot";
import { scaleOver, share, type Span, type Tone } from "./scale";

interface Line {
  readonly label: string;
  readonly tone: Tone;
  /** One for each step. */
  readonly values: readonly number[];
}

interface Props extends Axes {
  /** The labels along the bottom, evenly spaced. */
  readonly steps: readonly string[];
  readonly lines: readonly Line[];
  readonly span?: Span;
}

/** So that lines can be told apart without their colours. */
const DASHES = ["none", "8 5", "2 4", "10 4 2 4"];

const MAX_LABELS = 14;

export function Lines({ steps, lines, span, ...axes }: Props): ReactNode {
  const scale = scaleOver(
    lines.flatMap(({ values }) => values),
    span,
  );
  const across = (step: number): number => ((step + 0.5) * 100) / steps.length;
  const every = Math.ceil(steps.length / MAX_LABELS);
  const cell = (value: number | undefined): string => (value === undefined ? "" : axes.format(value));
  return (
    <div>
      <ul className={styles.legend}>
        {lines.map(({ label, tone }, index) => (
          <li key={index} data-tone={tone}>
            <svg aria-hidden>
              <line
                className={styles.line}
                x2="100%"
                y1="50%"
                y2="50%"
                strokeDasharray={DASHES[index % DASHES.length]}
              />
            </svg>
            {label}
          </li>
        ))}
      </ul>
      <Plot
        {...axes}
        scale={scale}
        marks={steps.map((label, step) => ({ label, at: across(step) })).filter((_, n) => n % every === 0)}
        columns={lines.map(({ label }) => label)}
        rows={steps.map((label, step) => [label, ...lines.map(({ values }) => cell(values[step]))])}
      >
        {lines.map(({ label, tone, values }, index) => (
          <g key={index} data-tone={tone}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polyline
                className={styles.line}
                strokeDasharray={DASHES[index % DASHES.length]}
                points={values.map((value, step) => `${across(step)},${100 - scale(value)}`).join(" ")}
              />
            </svg>
            {values.map((value, step) => (
              <circle
                key={step}
                className={styles.point}
                cx={share(across(step))}
                cy={share(100 - scale(value))}
                r="0.18rem"
              >
                <title>{`${label}, ${steps[step] ?? ""}: ${axes.format(value)}`}</title>
              </circle>
            ))}
          </g>
        ))}
      </Plot>
    </div>
  );
}

import { useState, type ReactNode } from "react";
import styles from "./Charts.module.css";
import { share, TICKS, type Format, type Scale } from "./scale";

export interface Axes {
  readonly xLabel: string;
  readonly yLabel: string;
  /** For the upright axis, and the table. */
  readonly format: Format;
}

interface Props extends Axes {
  readonly scale: Scale;
  readonly marks: readonly { readonly label: string; readonly at: number }[];
  /** The same figures as text: a heading for each column after the first, and a row for each mark. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly children: ReactNode;
}

/** The axes that histograms and lines share, with their figures as a table underneath. */
export function Plot({ xLabel, yLabel, format, scale, marks, columns, rows, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.plot}>
      <svg role="img" aria-label={`${yLabel} by ${xLabel}. The figures follow as a table.`}>
        {scale.ticks(TICKS).map((tick) => {
          const y = share(100 - scale(tick));
          return (
            <g key={tick}>
              <line className={styles.rule} x2="100%" y1={y} y2={y} />
              <text className={styles.yTick} x="-0.5em" y={y}>
                {format(tick)}
              </text>
            </g>
          );
        })}
        {marks.map(({ label, at }) => (
          <text key={at} x={share(at)} y="100%" dy="1.4em">
            {label}
          </text>
        ))}
        <text className={styles.yLabel} x="-3.6em" dy="-1.2em">
          {yLabel}
        </text>
        <text x="50%" y="100%" dy="3em">
          {xLabel}
        </text>
        {children}
      </svg>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>As a table</summary>
        {open && (
          <table>
            <thead>
              <tr>
                {[xLabel, ...columns].map((column, index) => (
                  <th key={index} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([heading, ...cells], row) => (
                <tr key={row}>
                  <th scope="row">{heading}</th>
                  {cells.map((cell, index) => (
                    <td key={index}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    </div>
  );
}

import type { ReactNode } from "react";
import { count, percent } from "../../../base/words/numbers";
import { Chart } from "../../../shared/kit/charts/Chart";
import type { ArmyFindings } from "../../content/findings";
import { BOTH, TONES, type PanelProps } from "./figures";
import styles from "./Results.module.css";

type Cells = ArmyFindings["deaths"];

function total(cells: Cells): number {
  return cells.flat().reduce((sum, deaths) => sum + deaths, 0);
}

function summary(cells: Cells): string {
  const all = total(cells);
  if (all === 0) return "No deaths.";
  // A middle row lies half in each.
  const own =
    (total(cells.slice(Math.floor(cells.length / 2))) + total(cells.slice(Math.ceil(cells.length / 2)))) / 2;
  return `${count(all, "death")}, ${percent(own / all)} in its own half.`;
}

function Board({ cells, most }: { readonly cells: Cells; readonly most: number }): ReactNode {
  const size = cells.length;
  const lines = cells.slice(1).map((_, n) => `M0 ${n + 1}H${size}M${n + 1} 0V${size}`);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={summary(cells)}>
      <path className={styles.squares} d={lines.join("")} />
      <path className={styles.halfway} d={`M0 ${size / 2}H${size}`} />
      {cells.map((row, y) =>
        row.map(
          (deaths, x) =>
            deaths > 0 && (
              <circle key={x} cx={x + 0.5} cy={y + 0.5} r={0.56 * Math.sqrt(deaths / most)}>
                <title>{count(deaths, "death")}</title>
              </circle>
            ),
        ),
      )}
    </svg>
  );
}

export function Deaths({ series, peers }: PanelProps): ReactNode {
  const most = Math.max(1, ...peers.flatMap(({ armies }) => armies.flatMap(({ deaths }) => deaths.flat())));
  return (
    <Chart
      title="Where fighters die"
      note="Every board is turned so that the army’s own edge is at the bottom. A larger spot is more deaths."
    >
      <div className={styles.boards}>
        {BOTH.map((n) => (
          <div key={n} data-tone={TONES[n]}>
            <Board cells={series.armies[n].deaths} most={most} />
            <p className="name toned">{series.armies[n].name}</p>
            <p className="muted" aria-hidden>
              {summary(series.armies[n].deaths)}
            </p>
          </div>
        ))}
      </div>
    </Chart>
  );
}

import { useState, type ReactNode } from "react";
import { percent } from "../../../base/words/numbers";
import { Bars } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import { Matrix, type Cell } from "../../../shared/kit/charts/Matrix";
import type { RoundRobinFindings } from "../../content/findings";
import { roundRobinSentence } from "../../words/findings";
import { comparisonBar } from "./figures";
import { Panels, type Shown } from "./Panels";
import styles from "./Results.module.css";

interface Props extends Shown {
  readonly table: RoundRobinFindings;
}

export function RoundRobin({ table, ...shown }: Props): ReactNode {
  const { entrants, matrix, standings } = table;
  const [[pickedRow, pickedColumn], pick] = useState<readonly [number, number]>([0, 1]);
  const pairing = matrix[pickedRow]?.[pickedColumn];

  function cell(row: number, column: number): Cell | null {
    const score = matrix[row]?.[column]?.score;
    if (!score) return null;
    return {
      heat: score.withinNoise ? 0 : (score.value - 0.5) * 2 + Math.sign(score.value - 0.5) * 0.2,
      text: `${score.withinNoise ? "≈ " : ""}${percent(score.value)}`,
      note: score.interval.map(percent).join("–"),
      marked: row === pickedRow && column === pickedColumn,
    };
  }

  const ranked = standings
    .flatMap((standing, n) => (standing ? [comparisonBar(entrants[n] ?? "", standing.score, 0.5)] : []))
    .sort((one, other) => other.value - one.value);
  return (
    <>
      <Chart
        title="Each against each"
        note="The row’s score against the column, with its interval. ≈ marks a result within noise. Even a fair pairing falls beyond noise one time in twenty. Pick a cell to see its games below."
      >
        <Matrix
          rowsAre="Score of"
          columnsAre="Against"
          rows={entrants}
          columns={entrants}
          cell={cell}
          onPick={(row, column) => pick([row, column])}
        />
      </Chart>
      <Chart title="Standings" note={roundRobinSentence(table)}>
        <Bars bars={ranked} format={percent} span={[0, 1]} from={0.5} />
      </Chart>
      {pairing && (
        <>
          <h3 className={`name ${styles.heading ?? ""}`}>
            {entrants[pickedRow]} against {entrants[pickedColumn]}
          </h3>
          <Panels
            {...shown}
            numbers={pairing.series}
            names={pairing.series.length > 1 ? ["One way round", "Armies swapped"] : []}
          />
        </>
      )}
    </>
  );
}

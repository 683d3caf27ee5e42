import type { ReactNode } from "react";
import { percent } from "../../../base/words/numbers";
import { Bars, type Bar } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import { comparisonBar, lead, spanOf, type PanelProps } from "./figures";
import styles from "./Results.module.css";

const EDGE = { might: "Picking the edge", grid: "Deploying second" } as const;

export function Effects({ series, peers }: PanelProps): ReactNode {
  const effects = [
    ["Going first", series.first],
    [EDGE[series.game], series.edge],
  ] as const;
  const bars = (figure: "score" | "margin", level: number, heading: string): Bar[] =>
    effects.map(([label, effect], index) => ({
      ...comparisonBar(label, effect[figure], level),
      // Neither side's colour, since either side may be the one.
      tone: effect[figure].withinNoise ? "muted" : "fate",
      ...(index === 0 && { heading }),
    }));
  const margins = peers.flatMap(({ first, edge }) => [first.margin, edge.margin]);
  return (
    <Chart
      title={`Going first, and ${EDGE[series.game].toLowerCase()}`}
      note="How the side that did it fared, whichever army it was."
    >
      <div className={styles.measures}>
        <Bars bars={bars("score", 0.5, "Score")} format={percent} span={[0, 1]} from={0.5} />
        <Bars bars={bars("margin", 0, "VP margin")} format={lead} span={spanOf(margins, "about 0")} />
      </div>
    </Chart>
  );
}

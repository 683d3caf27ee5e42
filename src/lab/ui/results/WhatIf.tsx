import type { ReactNode } from "react";
import { percent } from "../../../base/words/numbers";
import { Bars, type Bar } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import type { MatchUp, Two } from "../../content/experiment";
import { whatIfSentence } from "../../words/findings";
import { halfNames, opponentsOf } from "../../words/halves";
import { comparisonBar, lead, spanOf } from "./figures";
import { Panels, type Shown } from "./Panels";
import styles from "./Results.module.css";

interface Props extends Shown {
  readonly halves: Two<MatchUp>;
}

export function WhatIf({ halves, findings, onOpen }: Props): ReactNode {
  const [names, opponents] = [halfNames(...halves), opponentsOf(...halves)];
  const [before, after] = findings.series;
  if (!findings.whatIf || !before || !after) return null;
  const { score, margin } = findings.whatIf.difference;
  const change = (label: string, comparison: typeof score): Bar[] => [
    { ...comparisonBar(label, comparison, 0), tone: comparison.withinNoise ? "muted" : "fate" },
  ];
  const points = {
    ...score,
    value: score.value * 100,
    interval: [score.interval[0] * 100, score.interval[1] * 100],
  } as const;
  return (
    <>
      <Chart
        title={opponents ? "Against each opponent" : "What the change does"}
        note={whatIfSentence(findings.whatIf, opponents)}
      >
        <div className={styles.change}>
          <Bars
            bars={[before, after].map((series, n) => ({
              ...series.score,
              label: names[n] ?? "",
              tone: "A",
              ...(n === 0 && {
                heading: `Score of ${[...new Set([before.contenders[0], after.contenders[0]])].join(", then ")}`,
              }),
            }))}
            format={percent}
            span={[0, 1]}
            from={0.5}
          />
          <div className={styles.measures}>
            <Bars bars={change("Change in score", points)} format={lead} span={spanOf([points], "about 0")} />
            <Bars
              bars={change("Change in margin", margin)}
              format={lead}
              span={spanOf([margin], "about 0")}
            />
          </div>
        </div>
      </Chart>
      <Panels findings={findings} numbers={[0, 1]} names={names} onOpen={onOpen} />
    </>
  );
}

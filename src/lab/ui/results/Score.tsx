import type { ReactNode } from "react";
import { count, percent } from "../../../base/words/numbers";
import { Bars } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import { scoreSentence } from "../../words/findings";
import { BOTH, comparisonBar, lead, spanOf, TONES, type PanelProps } from "./figures";
import styles from "./Results.module.css";

export function Score({ series, peers }: PanelProps): ReactNode {
  const { contenders, score, margin, wins, draws, losses } = series;
  // From the rounded score, so that the two add up to 100%.
  const rest = 1 - (Math.abs(score.value - 0.5) > 0.49 ? score.value : Math.round(score.value * 100) / 100);
  return (
    <Chart title="Score" note={scoreSentence(series)}>
      <div className={styles.versus}>
        {BOTH.map((n) => (
          <p key={n} data-tone={TONES[n]}>
            <b>{percent(n === 0 ? score.value : rest)}</b>
            <span className="name">{contenders[n]}</span>
            <span className="muted">{count(n === 0 ? wins : losses, "win")}</span>
          </p>
        ))}
        <p className="muted">{count(draws, "draw")}</p>
      </div>
      <div className={styles.measures}>
        <Bars bars={[comparisonBar("Score", score, 0.5)]} format={percent} span={[0, 1]} from={0.5} />
        <Bars
          bars={[comparisonBar("VP margin", margin, 0)]}
          format={lead}
          span={spanOf(
            peers.map((each) => each.margin),
            "about 0",
          )}
        />
      </div>
    </Chart>
  );
}

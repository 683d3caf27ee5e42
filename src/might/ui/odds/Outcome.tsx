import type { ReactNode } from "react";
import { must } from "../../../base/core/result";
import { finePercent } from "../../../base/words/numbers";
import { Chart } from "../../../shared/kit/charts/Chart";
import { Histogram } from "../../../shared/kit/charts/Histogram";
import { Lines } from "../../../shared/kit/charts/Lines";
import styles from "./Calculator.module.css";
import type { Answer } from "./useOdds";

export function Outcome({ question, odds }: Answer): ReactNode {
  const { hit, kill, mightLeft, fateSpent, outcomes } = must(odds.at(-1), "odds");
  const { might } = question.fighters.B;
  const figures = [
    ["Kills", finePercent(kill)],
    ["Wounds or kills", finePercent(hit)],
    ["Average damage", Math.max(0, might - mightLeft).toFixed(2)],
    ["Average Fate spent", fateSpent.toFixed(2)],
  ];
  return (
    <>
      <dl className={styles.figures} aria-live="polite">
        {figures.map(([name, figure]) => (
          <div key={name} className="panel">
            <dt className="eyebrow">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Chart title="What the target is left with">
        <Histogram
          bins={outcomes.map((each) => ({
            label: each.might === 0 ? "Killed" : String(each.might),
            value: each.chance,
            tone: each.might === 0 ? "bad" : each.might === might ? "muted" : "B",
          }))}
          format={finePercent}
          xLabel="Might left"
          yLabel="Chance"
        />
      </Chart>
      {odds.length > 1 && (
        <Chart title="What each Fate buys">
          <Lines
            steps={odds.map((_, fate) => String(fate))}
            lines={[
              { label: "Kills", tone: "bad", values: odds.map((each) => each.kill) },
              { label: "Wounds or kills", tone: "B", values: odds.map((each) => each.hit) },
            ]}
            span={[0, 1]}
            format={finePercent}
            xLabel="Fate to spend"
            yLabel="Chance"
          />
        </Chart>
      )}
    </>
  );
}

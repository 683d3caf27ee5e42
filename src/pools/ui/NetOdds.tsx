import type { ReactNode } from "react";
import { finePercent } from "../../base/words/numbers";
import { Chart } from "../../shared/kit/charts/Chart";
import { Histogram, type Bin } from "../../shared/kit/charts/Histogram";
import { atLeast, clashOdds } from "../rules/odds";
import type { Pool } from "../rules/tables";
import styles from "./Clash.module.css";

interface Props {
  readonly attack: Pool;
  readonly defense: Pool;
  /** The net successes just rolled, whose bar stands out. */
  readonly rolled: number | undefined;
}

/** Aces leave no highest result, so the last bar gathers a tail of less than this. */
const TAIL = 0.005;

export function NetOdds({ attack, defense, rolled }: Props): ReactNode {
  const { net, chance, mean } = clashOdds(attack, defense);
  const last = net.findIndex((_, least) => atLeast(net, least) < TAIL);
  const bins = (last < 0 ? net : net.slice(0, last + 1)).map((value, n): Bin => ({
    label: n === last ? `${n}+` : String(n),
    value: n === last ? atLeast(net, n) : value,
    tone: rolled === n || (n === last && (rolled ?? 0) > n) ? "strong" : n === 0 ? "B" : "A",
  }));
  const note =
    rolled === undefined
      ? "Worked out over every possible roll, aces included."
      : `The pale bar is your roll, which had a chance of ${finePercent(net[rolled] ?? Number.EPSILON)}.`;
  return (
    <Chart title="Exact odds" note={note} className={styles.odds}>
      <div className={styles.figures}>
        <p>
          <b>{finePercent(chance)}</b> chance of at least one net success
        </p>
        <p>
          <b>{mean.toFixed(2)}</b> net successes on average
        </p>
      </div>
      <Histogram bins={bins} xLabel="Net successes" yLabel="Chance" format={finePercent} />
    </Chart>
  );
}

import type { ReactNode } from "react";
import { Bars } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import { Histogram } from "../../../shared/kit/charts/Histogram";
import type { Findings } from "../../content/findings";
import { tenths } from "../../words/figures";
import { marginSentence, sourcesSentence } from "../../words/findings";
import { Deaths } from "./Deaths";
import { Effects } from "./Effects";
import { Fighters } from "./Fighters";
import { BOTH, spanOf, TONES, type PanelProps } from "./figures";
import { Games } from "./Games";
import { marginBins } from "./margin-bins";
import styles from "./Results.module.css";
import { Score } from "./Score";

function Sources({ series, peers }: PanelProps): ReactNode {
  const span = spanOf(
    peers.flatMap(({ sources }) => sources.flatMap(({ vp }) => vp)),
    "from 0",
  );
  const bars = series.sources.flatMap(({ name, vp }) =>
    BOTH.map((n) => ({
      ...vp[n],
      label: series.contenders[n],
      tone: TONES[n],
      ...(n === 0 && {
        heading: `${name} (VP a game)`,
      }),
    })),
  );
  return (
    <Chart title="Where VP came from" note={bars.length > 0 ? sourcesSentence(series) : "No VP were scored."}>
      {bars.length > 0 && (
        <Bars bars={bars} format={tenths} span={[Math.floor(span[0]), Math.ceil(span[1])]} />
      )}
    </Chart>
  );
}

function Margins({ series, peers }: PanelProps): ReactNode {
  const most = Math.max(...peers.flatMap((each) => marginBins(each, peers).map(({ value }) => value)));
  return (
    <Chart title="VP margin" note={marginSentence(series)}>
      <Histogram
        bins={marginBins(series, peers)}
        most={Math.max(4, most)}
        format={String}
        xLabel={`VP ahead, for ${series.contenders[0]}`}
        yLabel="Games"
      />
    </Chart>
  );
}

export interface Shown {
  readonly findings: Findings;
  readonly onOpen: (series: number, index: number) => void;
}

const PANELS = [Score, Margins, Sources, Effects, Deaths, Games, Fighters];

interface Props extends Shown {
  /** The series to show: one, or two with each chart beside its twin. */
  readonly numbers: readonly number[];
  /** One for each, when there are two. */
  readonly names?: readonly string[];
}

export function Panels({ findings, numbers, names = [], onOpen }: Props): ReactNode {
  const peers = numbers.flatMap((number) => findings.series[number] ?? []);
  if (peers.length < numbers.length) return null;
  return (
    <div className={styles.panels}>
      {PANELS.flatMap((Panel, row) =>
        numbers.map((number, column) => {
          const series = peers[column];
          const name = names[column];
          const panel = series && (
            <Panel key={`${row} ${column}`} series={series} peers={peers} onOpen={(n) => onOpen(number, n)} />
          );
          if (!name) return panel;
          return (
            <div key={`${row} ${column}`} className={styles.twin} role="group" aria-label={name}>
              <span className="eyebrow">{name}</span>
              {panel}
            </div>
          );
        }),
      )}
    </div>
  );
}

import type { ReactNode } from "react";
import { Chart } from "../../../shared/kit/charts/Chart";
import { Histogram } from "../../../shared/kit/charts/Histogram";
import { marginSentence } from "../../words/findings";
import { marginBins } from "./margin-bins";
import type { PanelProps } from "./panel";

export function Margins({ series, peers }: PanelProps): ReactNode {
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

import type { ReactNode } from "react";
import { Bars } from "../../../shared/kit/charts/Bars";
import { Chart } from "../../../shared/kit/charts/Chart";
import { tenths } from "../../words/figures";
import { sourcesSentence } from "../../words/findings";
import { BOTH, spanOf, TONES } from "./figures";
import type { PanelProps } from "./panel";

export function Sources({ series, peers }: PanelProps): ReactNode {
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

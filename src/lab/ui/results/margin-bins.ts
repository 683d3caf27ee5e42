import { signed } from "../../../base/words/numbers";
import type { Bin } from "../../../shared/kit/charts/Histogram";
import type { SeriesFindings } from "../../content/findings";

type Margins = Pick<SeriesFindings, "margins">;

const MAX_BINS_A_SIDE = 20;

/** Draws have a bin of their own, so that no bin mixes wins with losses. */
export function marginBins(series: Margins, peers: readonly Margins[]): Bin[] {
  const all = peers.flatMap(({ margins }) => margins.map(({ margin }) => margin));
  const width = Math.ceil(Math.max(1, ...all.map(Math.abs)) / MAX_BINS_A_SIDE);
  const binOf = (margin: number): number => Math.sign(margin) * Math.ceil(Math.abs(margin) / width);
  const [least, most] = [binOf(Math.min(-1, ...all)), binOf(Math.max(1, ...all))];
  return Array.from({ length: most - least + 1 }, (_, index) => {
    const bin = least + index;
    const [far, near] = [bin * width, bin * width - Math.sign(bin) * (width - 1)];
    const tick = bin === 0 ? "0" : signed(far);
    return {
      label: far === near ? tick : `${signed(Math.min(near, far))} to ${signed(Math.max(near, far))}`,
      tick,
      value: series.margins.reduce((sum, each) => sum + (binOf(each.margin) === bin ? each.games : 0), 0),
      tone: bin === 0 ? "muted" : bin > 0 ? "A" : "B",
    };
  });
}

import type { SeriesFindings } from "../../content/findings";

export interface PanelProps {
  readonly series: SeriesFindings;
  /** This series and any that is shown beside it. They share their scales. */
  readonly peers: readonly SeriesFindings[];
  readonly onOpen: (index: number) => void;
}

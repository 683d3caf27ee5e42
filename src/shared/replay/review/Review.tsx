import type { ReactNode } from "react";
import { inColours } from "../../kit/side-colours";
import { ExportReport, type ReportProps } from "./ExportReport";
import { LuckChart } from "./LuckChart";
import styles from "./Review.module.css";
import { ScoreChart } from "./ScoreChart";

interface Props extends ReportProps {
  /** Shows the board as it stood after so many commands. */
  readonly onJump: (commands: number) => void;
}

export function Review({ onJump, ...report }: Props): ReactNode {
  const { review } = report;
  return (
    <div className={styles.review} style={inColours(review.sides.colours)}>
      <ExportReport {...report} />
      <ScoreChart review={review} onJump={onJump} />
      <LuckChart review={review} />
    </div>
  );
}

import { useMemo, type ReactNode } from "react";
import { byGame, type AnyMatch } from "../../../app/library/game-kinds";
import { gridReview } from "../../../grid/review/review";
import { mightReview } from "../../../might/review/review";
import { inColours } from "../../kit/side-colours";
import { ExportReport } from "./ExportReport";
import { LuckChart } from "./LuckChart";
import styles from "./Review.module.css";
import { ScoreChart } from "./ScoreChart";

interface Props {
  readonly match: AnyMatch;
  /** Shows the table as it stood after so many commands. */
  readonly onJump: (commands: number) => void;
}

export function Review({ match, onJump }: Props): ReactNode {
  const review = useMemo(() => byGame(match, { might: mightReview, grid: gridReview }), [match]);
  return (
    <div className={styles.review} style={inColours(review.sides.colours)}>
      <ExportReport match={match} review={review} />
      <ScoreChart review={review} onJump={onJump} />
      <LuckChart review={review} />
    </div>
  );
}

import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { roundTitle, type GameReview } from "../../../base/review/review";
import { signed } from "../../../base/words/numbers";
import { sideName } from "../../../base/words/sides";
import { Chart } from "../../kit/charts/Chart";
import { Lines } from "../../kit/charts/Lines";
import styles from "./Review.module.css";

interface Props {
  readonly review: GameReview;
  /** Makes each round a button. */
  readonly onJump?: (commands: number) => void;
}

function noteOn({ terms, secrets, edited }: GameReview): string {
  return [
    `As each ${terms.round.toLowerCase()} ended.`,
    ...(secrets ? ["Missions that are still secret are not counted."] : []),
    ...(edited ? ["This game was edited in the sandbox."] : []),
  ].join(" ");
}

export function ScoreChart({ review, onJump }: Props): ReactNode {
  const { sides, terms, rounds, over } = review;
  return (
    <Chart
      title={`Score by ${terms.round.toLowerCase()}`}
      note={noteOn(review)}
      className={styles.score ?? ""}
    >
      {rounds.length > 1 && (
        <Lines
          steps={rounds.map(({ number }) => String(number))}
          lines={SIDES.map((side) => ({
            label: sideName(sides, side),
            tone: side,
            values: rounds.map(({ score }) => score[side]),
          }))}
          xLabel={terms.round}
          yLabel={terms.score}
          format={(value) => (Number.isInteger(value) ? String(value) : "")}
        />
      )}
      <table className={styles.rounds}>
        <thead>
          <tr>
            <th scope="col">{terms.score}</th>
            {SIDES.map((side) => (
              <th key={side} scope="col" className="toned" data-tone={side}>
                {sideName(sides, side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ number, from, score }, index) => {
            const title = roundTitle(terms.round, number);
            const before = rounds[index - 1]?.score ?? score;
            return (
              <tr key={number}>
                <th scope="row">
                  {onJump ? (
                    <button
                      type="button"
                      aria-label={`Go to the start of ${title}`}
                      onClick={() => onJump(from)}
                    >
                      {title}
                    </button>
                  ) : (
                    title
                  )}
                  {!over && index === rounds.length - 1 && <small> so far</small>}
                </th>
                {SIDES.map((side) => (
                  <td key={side}>
                    {score[side] !== before[side] && <small>({signed(score[side] - before[side])}) </small>}
                    {score[side]}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </Chart>
  );
}

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { Words } from "../../kit/Words";
import type { Ending } from "./ending";
import styles from "./Result.module.css";

export function Scores({
  ending: { headline, winner, remark, scores },
}: {
  readonly ending: Ending;
}): ReactNode {
  return (
    <section className={styles.result} aria-label="Final score">
      <header>
        <h2 className="name">
          <Words phrase={headline} />
        </h2>
        <p className="muted">
          <Words phrase={remark} />
        </p>
      </header>
      {SIDES.map((side) => (
        <div
          key={side}
          className={styles.score}
          data-tone={side}
          data-won={side === winner}
          data-testid={`sum-${side}`}
        >
          <h3 className="name">
            {side === winner && <Trophy aria-hidden />} <Words phrase={[scores[side].name]} />
          </h3>
          <div>
            {scores[side].sums.map(([what, amount], index) => (
              <p key={index}>
                <span>{what}</span> <b>{amount}</b>
              </p>
            ))}
          </div>
          <strong>{scores[side].total}</strong>
        </div>
      ))}
    </section>
  );
}

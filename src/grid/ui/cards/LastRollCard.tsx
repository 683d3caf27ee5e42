import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { Card } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { latest } from "../../store/latest";
import { useShown, useView } from "../context";

/** A roll-off's dice and their result stay in view until the next roll or turn. */
export function LastRollCard(): ReactNode {
  const view = useView();
  const roll = latest(useShown("thrown"), "rolled-off", "attacked", "round-began");
  if (roll?.kind !== "rolled-off") return null;
  return (
    <Card label="Last roll">
      <div className={styles.lastDice}>
        {SIDES.map((side) => (
          <span key={side} data-tone={side} className={styles.owned}>
            <DieFace small name={side} face={roll.faces[side]} />
          </span>
        ))}
        <p>
          <Words phrase={roll.first ? [sideNamed(view, roll.first), " first"] : ["A tie: roll again"]} />
        </p>
      </div>
    </Card>
  );
}

import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { Card } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { isRollOpen } from "../../store/auto-advance";
import { lastRollOff } from "../../store/last-roll";
import { useMatch, useView } from "../context";
import { dieName } from "../cues";

/** A roll-off's dice and their result stay in view until the next roll. */
export function LastRollCard(): ReactNode {
  const view = useView();
  const roll = lastRollOff(useMatch());
  if (!roll || isRollOpen(view)) return null;
  return (
    <Card label="Last roll">
      <div className={styles.lastDice}>
        {SIDES.map((side, index) => (
          <span key={side} data-tone={side} className={styles.owned}>
            <DieFace small name={dieName("roll-off", index)} {...roll.dice[side]} />
          </span>
        ))}
        <p>
          <Words
            phrase={roll.winner ? [sideNamed(view, roll.winner), " won the roll-off"] : ["A tie: roll again"]}
          />
        </p>
      </div>
    </Card>
  );
}

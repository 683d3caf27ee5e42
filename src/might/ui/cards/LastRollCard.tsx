import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { Card, Hint } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { isHit } from "../../rules/attack-table";
import { isRollOpen } from "../../store/auto-advance";
import { lastRoll } from "../../store/last-roll";
import { modifierLabel, needsLabel } from "../../words/attack";
import { named } from "../../words/names";
import { useMatch, useView } from "../context";
import { dieName } from "../cues";
import { damageInWords } from "./AttackRollCard";

/** The last dice and their result stay in view until the next roll. */
export function LastRollCard(): ReactNode {
  const view = useView();
  const roll = lastRoll(useMatch());
  if (!roll || isRollOpen(view)) return null;
  if (roll.kind === "roll-off") {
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
              phrase={
                roll.winner ? [sideNamed(view, roll.winner), " won the roll-off"] : ["A tie: roll again"]
              }
            />
          </p>
        </div>
      </Card>
    );
  }
  const { attack, dice } = roll;
  const why = [`needed ${needsLabel(attack.needs)}`, ...attack.modifiers.map(modifierLabel)].join(" · ");
  return (
    <Card label="Last roll">
      <div className={styles.lastDice}>
        {dice.map((die, index) => (
          <DieFace
            key={index}
            small
            name={dieName("attack", index)}
            {...die}
            result={isHit(die, attack.needs) ? "hit" : "miss"}
          />
        ))}
        <strong>{damageInWords(attack, roll)}</strong>
      </div>
      <Hint>
        <Words phrase={[named(view, attack.attacker), " at ", named(view, attack.target), `: ${why}`]} />
      </Hint>
    </Card>
  );
}

import type { ReactNode } from "react";
import { SIDES, type Side } from "../../../base/core/side";
import { phrase } from "../../../base/words/phrase";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { Card, Hint } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { totalsOf } from "../../rules/attack";
import { figureOf } from "../../rules/figures";
import type { EventOf } from "../../rules/types";
import { latest } from "../../store/latest";
import { named } from "../../words/names";
import { useMatch, useView } from "../context";

function SideDie({ side, face }: { readonly side: Side; readonly face: number }): ReactNode {
  return (
    <span data-tone={side} className={styles.owned}>
      <DieFace small name={side} face={face} />
    </span>
  );
}

function OpposedRoll({ roll }: { readonly roll: EventOf<"attacked"> }): ReactNode {
  const view = useView();
  const { attack, faces, damage, lifeLeft } = roll;
  const [blow, guard] = totalsOf(attack, faces.attacker, faces.defender);
  const [attacker, target] = [named(view, attack.attacker), named(view, attack.target)];
  const result = damage === 0 ? "unhurt" : lifeLeft === 0 ? "slain" : `loses ${damage}, ${lifeLeft} left`;
  return (
    <>
      <div className={styles.lastDice}>
        <SideDie side={figureOf(view, attack.attacker).side} face={faces.attacker} />
        <span>
          + {attack.attack} = <b>{blow}</b>
        </span>
        <span className="muted">&ensp;v&ensp;</span>
        <SideDie side={figureOf(view, attack.target).side} face={faces.defender} />
        <span>
          + {guard - faces.defender} = <b>{guard}</b>
        </span>
      </div>
      <Hint>
        <Words
          phrase={phrase`${attacker} at ${target}${attack.obscured ? ", obscured" : ""}: ${{ text: result, tone: "strong" }}`}
        />
      </Hint>
    </>
  );
}

/** The last dice and their result stay in view until the next roll. */
export function LastRollCard(): ReactNode {
  const view = useView();
  const roll = latest(useMatch(), "rolled-off", "attacked");
  if (!roll) return null;
  return (
    <Card label="Last roll">
      {roll.kind === "attacked" ? (
        <OpposedRoll roll={roll} />
      ) : (
        <div className={styles.lastDice}>
          {SIDES.map((side) => (
            <SideDie key={side} side={side} face={roll.faces[side]} />
          ))}
          <p>
            <Words phrase={roll.first ? [sideNamed(view, roll.first), " first"] : ["A tie: roll again"]} />
          </p>
        </div>
      )}
    </Card>
  );
}

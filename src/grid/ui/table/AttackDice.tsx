import type { ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import type { OverlayProps } from "../../../board/view/Board";
import cards from "../../../shared/table/cards.module.css";
import { BoardTray } from "../../../shared/table/dice/BoardTray";
import styles from "../../../shared/table/dice/BoardTray.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { useSandboxOpen } from "../../../shared/table/seats";
import { totalsOf } from "../../rules/attack";
import { figureOf, isStanding } from "../../rules/figures";
import { latest } from "../../store/latest";
import { useSession, useShown } from "../context";
import { tokenOf } from "../marks/tokens";
import own from "./AttackDice.module.css";

/** An attack's two dice lie on the board until the next activation or roll-off. */
export function AttackDice(board: OverlayProps): ReactNode {
  const [thrown, tumbling] = [useShown("thrown"), useShown("tumbling").length > 0];
  const shown = useShown("match").moments.length;
  const sandboxOpen = useSandboxOpen(useSession().match);
  const roll = latest(thrown, "rolled-off", "activated", "attacked");
  if (roll?.kind !== "attacked" || sandboxOpen) return null;
  const number = thrown.moments.findLastIndex(({ entry }) => entry.events.includes(roll));
  const before = thrown.moments[number - 1]?.state ?? thrown.record.opening.state;
  const { attack, faces, damage, lifeLeft } = roll;
  const [attacker, target] = [figureOf(before, attack.attacker), figureOf(before, attack.target)];
  if (!isStanding(attacker) || !isStanding(target)) return null;
  const [blow, guard] = totalsOf(attack, faces.attacker, faces.defender);
  const result = damage === 0 ? "unhurt" : lifeLeft === 0 ? "slain" : `loses ${damage}, ${lifeLeft} left`;
  const sum = (side: Side, face: number, total: number, what: string): ReactNode => (
    <div className={styles.row}>
      <span data-tone={side} className={cards.owned}>
        <DieFace name={side} face={face} />
      </span>
      <p className={own.words}>
        <span>
          + {total - face} {!tumbling && `= ${total} `}
          {what}
        </span>
        {side === target.side && shown > number && <strong> {result}</strong>}
      </p>
    </div>
  );
  return (
    <BoardTray key={number} {...board} attacker={tokenOf(before, attacker)} target={tokenOf(before, target)}>
      {sum(attacker.side, faces.attacker, blow, "attack")}
      {sum(target.side, faces.defender, guard, "defence")}
    </BoardTray>
  );
}

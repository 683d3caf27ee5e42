import type { ReactNode } from "react";
import { stateOf } from "../../../base/match/match";
import { count } from "../../../base/words/numbers";
import type { OverlayProps } from "../../../board/view/Board";
import { BoardTray } from "../../../shared/table/dice/BoardTray";
import styles from "../../../shared/table/dice/BoardTray.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { useSandboxOpen, useWatching } from "../../../shared/table/seats";
import { adviceFor } from "../../rules/advice";
import { damageOf, isHit, type Damage } from "../../rules/attack-table";
import { fighterOf, isStanding } from "../../rules/fighters";
import type { Attack } from "../../rules/state";
import { lastAttack } from "../../store/last-roll";
import { needsLabel } from "../../words/attack";
import fate from "../cards/fate.module.css";
import { FateButtons } from "../cards/FateButtons";
import { CommandButton, useSelection, useSession, useShown, useView } from "../context";
import { dieName } from "../cues";
import { tokenOf } from "../marks/tokens";

function damageInWords({ targetMight }: Attack, damage: Damage, struck: boolean): string {
  const { hits, critical, mightLeft } = damage;
  if (hits === 0) return "No hits";
  const rolled = `${count(hits, "hit")}${critical ? ", critical" : ""}`;
  return struck ? `${rolled}: ${mightLeft === 0 ? "killed" : `Might ${targetMight} → ${mightLeft}`}` : rolled;
}

/** An attack's dice lie on the board until the next roll, with Fate beside them while it can be spent. */
export function AttackDice(board: OverlayProps): ReactNode {
  const session = useSession();
  const [view, thrown, tumbling] = [useView(), useShown("thrown"), useShown("tumbling").length > 0];
  const rolledOn = stateOf(useShown("match")) !== stateOf(thrown);
  const behind = useShown("behind");
  const watching = useWatching(session);
  const [peek, sandboxOpen] = [useSelection("peek"), useSandboxOpen(session.match)];
  const roll = lastAttack(thrown);
  if (!roll || sandboxOpen) return null;
  const { state, step, number } = roll;
  const { attack, dice } = step;
  const [attacker, target] = [fighterOf(state, attack.attacker), fighterOf(state, attack.target)];
  if (!isStanding(attacker) || !isStanding(target)) return null;
  const open = view.step.kind === "attack-roll" && (tumbling || !behind);
  const asks = !watching && !peek && (open || (tumbling && thrown === session.match.getState().match));
  const advice = open && !tumbling ? adviceFor(view).at(-1) : undefined;
  return (
    <BoardTray
      key={number}
      {...board}
      attacker={tokenOf(state, attacker)}
      target={tokenOf(state, target)}
      open={open}
    >
      <div className={styles.stack}>
        <div className={fate.tray}>
          {dice.map((die, index) => (
            <div key={index}>
              <DieFace
                name={dieName("attack", index)}
                {...die}
                result={isHit(die, attack.needs) ? "hit" : "miss"}
              />
              {asks && (
                <div inert={!open}>
                  <FateButtons die={index} of={`die ${index + 1}`} advice={advice} />
                </div>
              )}
            </div>
          ))}
        </div>
        <div className={styles.row}>
          <p>
            <span>Needs {needsLabel(attack.needs)} </span>
            {!tumbling && (
              <strong>{damageInWords(attack, damageOf(attack, dice, view.options), !rolledOn)}</strong>
            )}
          </p>
          {asks && (
            <div inert={!open}>
              <CommandButton look="primary" shortcut="Space" command={{ kind: "accept" }}>
                Accept
              </CommandButton>
            </div>
          )}
        </div>
      </div>
    </BoardTray>
  );
}

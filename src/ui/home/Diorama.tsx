import { useMemo, type ReactNode } from "react";
import { QUICK_SETUP, quickCommand } from "../../content/setup";
import { seededDice, seededRandom } from "../../core/dice";
import { BOARD_SIZE } from "../../rules/might/board";
import { radiusOf } from "../../rules/might/classes";
import { standing } from "../../rules/might/fighters";
import { apply } from "../../rules/might/game";
import { shrinesOf } from "../../rules/might/shrines";
import { openingState } from "../../rules/might/start";
import type { Standing, State } from "../../rules/might/state";
import { FighterIcon } from "../icons/FighterIcon";
import { BattlefieldPicture } from "../kit/BattlefieldPicture";
import { inColours } from "../kit/side-colours";
import styles from "./Diorama.module.css";

const SEED = 3;

function linedUp(): State {
  const dice = seededDice(SEED);
  const random = seededRandom(SEED);
  let state = openingState(QUICK_SETUP);
  while (state.round === 0) {
    const next = apply(state, quickCommand(state, random), dice);
    if (!next.ok) break;
    state = next.value.state;
  }
  return state;
}

/** The table as the players left it, or a quick game ready to begin. It is only for show. */
export function Diorama({ left }: { readonly left: State | undefined }): ReactNode {
  const state = useMemo(() => left ?? linedUp(), [left]);
  return (
    <div className={styles.stage} style={inColours(state.colours)} aria-hidden>
      <div className={styles.table}>
        <BattlefieldPicture
          battlefield={{ name: "the table", ground: state.ground, terrain: state.terrain }}
          pixels={960}
        />
        <svg className={styles.pieces} viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`}>
          {shrinesOf(state).map(({ number, at: { x, y } }) => (
            <g key={number} transform={`translate(${x} ${y})`}>
              <circle className={styles.reach} r={state.options.shrineReach} />
              <path className={styles.shrine} d="M0-.6.6 0 0 .6-.6 0Z" />
              <path className={styles.gem} d="M0-.25.25 0 0 .25-.25 0Z" />
            </g>
          ))}
          {standing(state).map((fighter) => (
            <Figure key={fighter.id} fighter={fighter} />
          ))}
        </svg>
      </div>
    </div>
  );
}

function Figure({ fighter }: { readonly fighter: Standing }): ReactNode {
  const { at, side } = fighter;
  return (
    <g data-tone={side} transform={`translate(${at.x} ${at.y}) scale(${radiusOf(fighter)})`}>
      <circle className={styles.shadow} cx={0.1} cy={0.28} r={1.05} />
      <circle className={styles.base} r={1} />
      <FighterIcon fighter={fighter} x={-0.7} y={-0.7} width={1.4} height={1.4} />
    </g>
  );
}

import type { CSSProperties, ReactNode } from "react";
import { clamp } from "../../../base/geometry/point";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { InSight } from "../../../shared/kit/InSight";
import { inColours } from "../../../shared/kit/side-colours";
import { Miniature } from "../../../shared/library/Diorama";
import { turnOf } from "../../rules/activation";
import { BOARD_SIZE } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { standing } from "../../rules/fighters";
import type { State } from "../../rules/state";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { Shrines } from "../home/Shrines";
import styles from "./Puzzles.module.css";

/** In inches, the part of the board that is shown. */
const [WIDTH, HEIGHT] = [16, 10];
/** Larger than life, so that the icons can be made out. */
const ENLARGED = 1.35;

function Picture({ state }: { readonly state: State }): ReactNode {
  const loaded = usePictures(state.fighters);
  const turn = turnOf(state);
  if (!turn.ok) return null;
  const { fighter } = turn.value;
  const corner = (at: number, shown: number): number => clamp(at - shown / 2, 0, BOARD_SIZE - shown);
  const place: CSSProperties = {
    width: `${(100 * BOARD_SIZE) / WIDTH}%`,
    left: `${(-100 * corner(fighter.at.x, WIDTH)) / WIDTH}%`,
    top: `${(-100 * corner(fighter.at.y, HEIGHT)) / HEIGHT}%`,
  };
  return (
    <div className={styles.board} style={place}>
      <BattlefieldPicture battlefield={{ ...state, name: "the puzzle" }} pixels={400} />
      <svg viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`}>
        <Shrines state={state} scale={ENLARGED} />
        {loaded &&
          standing(state).map((of) => (
            <Miniature key={of.id} of={of} at={of.at} radius={ENLARGED * radiusOf(of)} />
          ))}
        <circle
          className={styles.active}
          cx={fighter.at.x}
          cy={fighter.at.y}
          r={ENLARGED * radiusOf(fighter) + 0.3}
        />
      </svg>
    </div>
  );
}

/** The ground round the fighter whose activation it is, for show. */
export function PuzzleGlimpse({ state }: { readonly state: State }): ReactNode {
  return (
    <div
      className={styles.glimpse}
      style={{ ...inColours(state.colours), aspectRatio: WIDTH / HEIGHT }}
      aria-hidden
    >
      <InSight>
        <Picture state={state} />
      </InSight>
    </div>
  );
}

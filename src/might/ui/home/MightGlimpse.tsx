import type { ReactNode } from "react";
import { Glimpse } from "../../../shared/lessons/Glimpse";
import { BOARD_SIZE } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { standing } from "../../rules/fighters";
import type { State } from "../../rules/state";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { Shrines } from "./Shrines";

/** Larger than life, so that the icons can be made out. */
const ENLARGED = 2;

interface Props {
  readonly state: State;
  /** Shows the whole board, not only the part where the learner starts. */
  readonly whole?: boolean;
}

export function MightGlimpse({ state, whole = false }: Props): ReactNode {
  const { colours, fighters, ground, terrain } = state;
  const pieces = standing(state).map((of) => ({ of, at: of.at, radius: ENLARGED * radiusOf(of) }));
  return (
    <Glimpse
      colours={colours}
      size={BOARD_SIZE}
      pictured={fighters}
      pieces={pieces}
      whole={whole}
      markers={<Shrines state={state} scale={ENLARGED} />}
    >
      <BattlefieldPicture battlefield={{ name: "the game", ground, terrain }} pixels={320} />
    </Glimpse>
  );
}

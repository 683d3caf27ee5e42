import { useMemo, type ReactNode } from "react";
import { seededDice, seededRandom } from "../../../base/core/dice";
import { Diorama, Miniature } from "../../../shared/library/Diorama";
import { FAIR_SETUP, quickCommand } from "../../content/setup";
import { BOARD_SIZE } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { standing } from "../../rules/fighters";
import { apply } from "../../rules/game";
import { openingState } from "../../rules/start";
import type { State } from "../../rules/state";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { Shrines } from "./Shrines";

const SEED = 3;

function linedUp(): State {
  const dice = seededDice(SEED);
  const random = seededRandom(SEED);
  let state = openingState(FAIR_SETUP);
  while (state.round === 0) {
    const next = apply(state, quickCommand(state, random), dice);
    if (!next.ok) break;
    state = next.value.state;
  }
  return state;
}

/** The board as the players left it, or a quick game ready to begin. */
export function MightDiorama({ left }: { readonly left?: State }): ReactNode {
  const state = useMemo(() => left ?? linedUp(), [left]);
  const battlefield = { name: "the table", ground: state.ground, terrain: state.terrain };
  return (
    <Diorama
      colours={state.colours}
      size={BOARD_SIZE}
      board={<BattlefieldPicture battlefield={battlefield} pixels={960} />}
    >
      <Shrines state={state} />
      {standing(state).map((fighter) => (
        <Miniature key={fighter.id} of={fighter} at={fighter.at} radius={radiusOf(fighter)} />
      ))}
    </Diorama>
  );
}

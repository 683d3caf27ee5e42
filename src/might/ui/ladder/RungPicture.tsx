import { memoize } from "es-toolkit";
import type { ReactNode } from "react";
import { stateOf } from "../../../base/match/match";
import { battleOn, type Rung } from "../../content/ladder/rung";
import { MightGlimpse } from "../home/MightGlimpse";

const openingOf = memoize((rung: Rung) => {
  let seed = 0;
  return stateOf(battleOn(rung, () => ({ id: rung.id, seed: seed++ })));
});

/** The board as the battle begins. */
export function RungPicture({ rung }: { readonly rung: Rung }): ReactNode {
  return <MightGlimpse state={openingOf(rung)} whole />;
}

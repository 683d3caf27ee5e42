import { useMemo, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Match } from "../../../base/match/match";
import { Confirm } from "../../../shared/kit/Confirm";
import { ResultOfferContext } from "../../../shared/table/result-offer";
import type { TableMode } from "../../../shared/table/table-mode";
import { rungOf } from "../../content/ladder/ladder";
import type { Rung } from "../../content/ladder/rung";
import type { Help } from "../../content/ladder/stars";
import type { Might } from "../../rules/game";
import { beginBattle, openBattle, type Battle } from "../../store/ladder";
import { COST_OF_HELP } from "../../words/ladder";
import { MightGame, SavedMightGame } from "../game/MightGame";
import { GoalsCard, GoalsInMenu } from "./BattleGoals";
import { BattleResult } from "./BattleResult";

const ASKING: Readonly<Record<Help, { readonly title: string; readonly action: string }>> = {
  hint: { title: "Take a hint?", action: "Show the hint" },
  "take-back": { title: "Take that back?", action: "Take it back" },
};

function HelpOffer({ offered }: Pick<Battle, "offered">): ReactNode {
  const offer = useStore(offered);
  return (
    offer && (
      <Confirm {...ASKING[offer.help]} onConfirm={offer.take} onClose={() => offered.setState(null, true)}>
        {COST_OF_HELP}
      </Confirm>
    )
  );
}

function RungTable({ rung, match }: { readonly rung: Rung; readonly match: Match<Might> }): ReactNode {
  const [{ session, offered }] = useState(() => openBattle(rung, match));
  const tableMode = useMemo(
    (): TableMode => ({
      kind: "saved",
      card: <GoalsCard rung={rung} />,
      menu: <GoalsInMenu rung={rung} />,
      restart: { words: "This battle from the start, for all its stars.", begin: () => beginBattle(rung) },
    }),
    [rung],
  );
  return (
    <ResultOfferContext value={BattleResult}>
      <MightGame session={session} tableMode={tableMode} />
      <HelpOffer offered={offered} />
    </ResultOfferContext>
  );
}

/** A battle on a rung that this version lacks is an ordinary game. */
export function BattleTable({ match }: { readonly match: Match<Might> }): ReactNode {
  const rung = rungOf(match.record.battle);
  return rung ? <RungTable rung={rung} match={match} /> : <SavedMightGame match={match} />;
}

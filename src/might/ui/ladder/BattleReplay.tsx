import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { withHint, type Match } from "../../../base/match/match";
import { Button, buttonClass } from "../../../shared/kit/Button";
import { Message } from "../../../shared/kit/Message";
import { saveGame } from "../../../shared/library/games";
import { ResultOfferContext } from "../../../shared/table/result-offer";
import { rungOf } from "../../content/ladder/ladder";
import { meritOf } from "../../content/ladder/stars";
import type { Might } from "../../rules/game";
import { COST_OF_HELP } from "../../words/ladder";
import { MightReplay } from "../replay/MightReplay";
import { BattleResult } from "./BattleResult";

/** The coach's opinion of a move that can still be undone is a hint, so it is asked for and recorded as one. */
export function BattleReplay({ match: opened }: { readonly match: Match<Might> }): ReactNode {
  const [match, setMatch] = useState(opened);
  const rung = rungOf(match.record.battle);
  if (!rung) return <MightReplay match={match} />;
  const { result, help, forfeit } = meritOf(rung, match);
  if (result ?? help ?? forfeit) {
    return (
      <ResultOfferContext value={result && BattleResult}>
        <MightReplay match={match} />
      </ResultOfferContext>
    );
  }
  function look(): void {
    const hinted = withHint(match);
    saveGame(hinted.record, hinted);
    setMatch(hinted);
  }
  return (
    <Message
      title="This battle is not over"
      actions={
        <>
          <Link href={`/game/${match.record.id}`} replace className={buttonClass("primary")}>
            Back to the battle
          </Link>
          <Button onClick={look}>Review it anyway</Button>
        </>
      }
    >
      <p>Hearing the coach now counts as a hint. {COST_OF_HELP}</p>
    </Message>
  );
}

import { stateOf, type Match } from "../../../base/match/match";
import { seatsOf } from "../../../base/match/seats";
import { phrase } from "../../../base/words/phrase";
import { nextUp, scoreLine, type Summary } from "../../../shared/library/summary";
import { might, pending, type Might } from "../../rules/game";
import { scoreOf } from "../../rules/victory";
import { lastMove } from "../../words/events";
import { prompt, stageOf } from "../../words/prompt";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { MightDiorama } from "./MightDiorama";

export function mightSummary(match: Match<Might>): Summary {
  // The state itself holds both sides' secrets.
  const state = might.view(stateOf(match), "spectator");
  const over = state.step.kind === "over";
  const uncounted = might.hasSecrets(state) ? " · secret VP not counted" : "";
  return {
    colours: state.colours,
    over,
    score: scoreLine(state, scoreOf(state), seatsOf(match.record)),
    standing: over
      ? prompt(state, undefined)
      : phrase`${stageOf(state)} · ${nextUp(state, pending(state).side)}${uncounted}`,
    lastMove: () =>
      lastMove(
        match.moments.flatMap(({ entry }) => entry.events),
        state,
      ),
    picture: <BattlefieldPicture battlefield={match.record.setup.battlefield} pixels={224} />,
    diorama: <MightDiorama left={state} />,
    pictured: state.fighters,
  };
}

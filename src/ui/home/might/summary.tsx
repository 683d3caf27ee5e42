import { stateOf, type Match } from "../../../match/match";
import { seatsOf } from "../../../match/seats";
import { might, pending, type Might } from "../../../rules/might/game";
import { scoreOf } from "../../../rules/might/victory";
import { lastMove } from "../../../words/might/events";
import { prompt, stageOf } from "../../../words/might/prompt";
import { phrase } from "../../../words/phrase";
import { BattlefieldPicture } from "../../kit/BattlefieldPicture";
import { nextUp, scoreLine, type Summary } from "../summary-lines";
import { MightDiorama } from "./MightDiorama";

export function mightSummary(match: Match<Might>): Summary {
  // The state itself holds both sides' secrets.
  const state = might.view(stateOf(match), "table");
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

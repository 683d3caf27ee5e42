import { withHeader } from "../../../base/files/format";
import { openItem } from "../../../base/files/items";
import { stateOf } from "../../../base/match/match";
import { seatsOf } from "../../../base/match/seats";
import { phrase } from "../../../base/words/phrase";
import { nextUp, scoreLine, type Summariser } from "../../../shared/library/summary";
import { BATTLEFIELD_FORMAT } from "../../files/items";
import { might, pending, type Might } from "../../rules/game";
import { scoreOf } from "../../rules/victory";
import { lastMove } from "../../words/events";
import { prompt, stageOf } from "../../words/prompt";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { MightDiorama } from "./MightDiorama";

export const mightSummariser: Summariser<Might> = {
  summary(match) {
    // The state itself holds both sides' secrets.
    const state = might.view(stateOf(match), "spectator");
    const over = state.step.kind === "over";
    const uncounted = might.hasSecrets(state) ? " · secret VP not counted" : "";
    return {
      stage: over ? "finished" : "unfinished",
      colours: state.colours,
      score: scoreLine(state, scoreOf(state), seatsOf(match.record)),
      standing: over
        ? prompt(state, undefined)
        : phrase`${stageOf(state)} · ${nextUp(state, pending(state).side)}${uncounted}`,
      board: withHeader(BATTLEFIELD_FORMAT, match.record.setup.battlefield),
    };
  },
  picture(board) {
    const item = openItem(BATTLEFIELD_FORMAT, board);
    return item.ok && <BattlefieldPicture battlefield={item.value} pixels={224} />;
  },
  scene(match) {
    const state = might.view(stateOf(match), "spectator");
    const events = match.moments.flatMap(({ entry }) => entry.events);
    return {
      lastMove: lastMove(events, state),
      diorama: <MightDiorama left={state} />,
      pictured: state.fighters,
    };
  },
};

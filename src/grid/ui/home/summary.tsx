import { withHeader } from "../../../base/files/format";
import { openItem } from "../../../base/files/items";
import { stateOf } from "../../../base/match/match";
import { seatsOf } from "../../../base/match/seats";
import { phrase } from "../../../base/words/phrase";
import { Diorama, Miniature } from "../../../shared/library/Diorama";
import { nextUp, scoreLine, type Summariser } from "../../../shared/library/summary";
import { MAP_FORMAT } from "../../files/setup";
import { standing } from "../../rules/figures";
import { grid, type Grid } from "../../rules/game";
import { lastMove } from "../../words/events";
import { prompt, stageOf } from "../../words/prompt";
import { MapPicture } from "../maps/MapPicture";

export const gridSummariser: Summariser<Grid> = {
  summary(match) {
    const state = stateOf(match);
    const over = state.step.kind === "over";
    const stage = over
      ? prompt(state)
      : phrase`${stageOf(state)} · ${nextUp(state, grid.pending(state).side)}`;
    return {
      stage: over ? "finished" : "unfinished",
      colours: state.colours,
      score: scoreLine(state, state.points, seatsOf(match.record)),
      standing: phrase`Grid game · ${stage}`,
      board: withHeader(MAP_FORMAT, state.map),
    };
  },
  picture(board) {
    const item = openItem(MAP_FORMAT, board);
    return item.ok && <MapPicture map={item.value} pixels={224} />;
  },
  scene(match) {
    const state = stateOf(match);
    const { map, colours } = state;
    const events = match.moments.flatMap(({ entry }) => entry.events);
    return {
      lastMove: lastMove(events, state),
      diorama: (
        <Diorama colours={colours} size={map.size} board={<MapPicture map={map} pixels={960} />}>
          {standing(state).map((figure) => (
            <Miniature
              key={figure.id}
              of={figure}
              at={{ x: figure.at.x + 0.5, y: figure.at.y + 0.5 }}
              radius={0.4}
            />
          ))}
        </Diorama>
      ),
      pictured: state.figures,
    };
  },
};

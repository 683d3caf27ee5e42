import { stateOf, type Match } from "../../../match/match";
import { seatsOf } from "../../../match/seats";
import { standing } from "../../../rules/grid/figures";
import { grid, type Grid } from "../../../rules/grid/game";
import { lastMove } from "../../../words/grid/events";
import { prompt, stageOf } from "../../../words/grid/prompt";
import { phrase } from "../../../words/phrase";
import { MapPicture } from "../../grid/maps/MapPicture";
import { Diorama, Miniature } from "../Diorama";
import { nextUp, scoreLine, type Summary } from "../summary-lines";

export function gridSummary(match: Match<Grid>): Summary {
  const state = stateOf(match);
  const { map, colours } = state;
  const over = state.step.kind === "over";
  const stage = over ? prompt(state) : phrase`${stageOf(state)} · ${nextUp(state, grid.pending(state).side)}`;
  return {
    colours,
    over,
    score: scoreLine(state, state.points, seatsOf(match.record)),
    standing: phrase`Grid game · ${stage}`,
    lastMove: () =>
      lastMove(
        match.moments.flatMap(({ entry }) => entry.events),
        state,
      ),
    picture: <MapPicture map={map} pixels={224} />,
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
}

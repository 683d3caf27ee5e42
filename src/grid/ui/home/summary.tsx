import { stateOf, type Match } from "../../../base/match/match";
import { seatsOf } from "../../../base/match/seats";
import { phrase } from "../../../base/words/phrase";
import { Diorama, Miniature } from "../../../shared/library/Diorama";
import { nextUp, scoreLine, type Summary } from "../../../shared/library/summary";
import { standing } from "../../rules/figures";
import { grid, type Grid } from "../../rules/game";
import { lastMove } from "../../words/events";
import { prompt, stageOf } from "../../words/prompt";
import { MapPicture } from "../maps/MapPicture";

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

import { perSide } from "../../../base/core/side";
import { stateOf, type Match } from "../../../base/match/match";
import { roundsOf, type Round } from "../../../base/review/rounds";
import { count } from "../../../base/words/numbers";
import { optionChanges } from "../../../base/words/options";
import { capital } from "../../../base/words/phrase";
import type { Pieces } from "../../../board/view/snapshot";
import {
  aftermath,
  loadPictures,
  trail,
  type Member,
  type ReportData,
} from "../../../shared/replay/review/report-data";
import { gridStory } from "../../review/story";
import { figureOf, standing } from "../../rules/figures";
import { STAT_NAMES } from "../../rules/force";
import type { Grid } from "../../rules/game";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Figure } from "../../rules/types";
import { GRID_BOOK } from "../../words/book/book";
import { narrate } from "../../words/events";
import { figureName } from "../../words/names";
import { OPTION_WORDS } from "../../words/options";
import { sceneryOf } from "../marks/scenery";
import { centreOf, objectiveMarks, tokenOf } from "../marks/tokens";

function piecesOf({ events, states, end }: Round<Grid>): Pieces {
  const { tokens, fallen } = aftermath(
    states.map((state) => standing(state).map((figure) => tokenOf(end, figure, true))),
  );
  const trails = events.flatMap((event) =>
    event.kind === "moved" ? trail(figureOf(end, event.figure).side, event.path.map(centreOf)) : [],
  );
  return { tokens, shrines: [], marks: [...objectiveMarks(end), ...trails, ...fallen] };
}

function memberOf(figure: Figure): Member {
  const fallen = figure.life === 0;
  const living = figure.life === figure.fullLife ? "Unhurt" : `${figure.life} life left`;
  const stats = { ...figure, life: figure.fullLife };
  return {
    pictured: figure,
    name: figureName(figure),
    profile: capital(STAT_NAMES.map((stat) => `${stat} ${stats[stat]}`).join(", ")),
    fortune: fallen ? "Slain" : living,
    fallen,
  };
}

export async function gridReportData(match: Match<Grid>): Promise<ReportData> {
  await loadPictures(stateOf(match).figures);
  const state = stateOf(match);
  const ending = match.moments.at(-1)?.entry.events.find(({ kind }) => kind === "game-over");
  return {
    place: state.map.name,
    field: { ...sceneryOf(state.map), colours: state.colours },
    result: (ending && narrate(ending, state)?.phrase) ?? null,
    houseRules: optionChanges(OPTION_WORDS, [DEFAULT_OPTIONS, state.options]),
    lists: perSide((side) => {
      const members = state.figures.filter((figure) => figure.side === side).map(memberOf);
      return { notes: [count(members.length, "figure")], members };
    }),
    chapters: roundsOf(match).map((round) => ({
      story: gridStory(round.events, state),
      pieces: piecesOf(round),
    })),
    alsoBy: GRID_BOOK.credit,
  };
}

import { perSide, type Side } from "../../../base/core/side";
import { stateOf, type Match } from "../../../base/match/match";
import { roundsOf, type Round } from "../../../base/review/rounds";
import { count, list } from "../../../base/words/numbers";
import type { Pieces } from "../../../board/view/snapshot";
import {
  aftermath,
  loadPictures,
  trail,
  type Member,
  type ReportData,
} from "../../../shared/replay/review/report-data";
import { mightStory } from "../../review/story";
import { BOARD_SIZE } from "../../rules/board";
import { fighterOf, isKilled, standing } from "../../rules/fighters";
import { might, type Might } from "../../rules/game";
import { defaultOptions } from "../../rules/options";
import { shrinesOf } from "../../rules/shrines";
import type { Fighter, State } from "../../rules/state";
import { costOf } from "../../rules/warband";
import { MISSIONS_BOOK } from "../../words/book/missions";
import { ruleChanges } from "../../words/changes";
import { profileName } from "../../words/classes";
import { narrate } from "../../words/events";
import { MISSION_TITLES } from "../../words/mission-names";
import { fighterName } from "../../words/names";
import { TRAIT_WORDS } from "../../words/traits";
import { markerMarks } from "../marks/markers";
import { shrineTokenOf, tokenOf } from "../marks/tokens";

function piecesOf({ number, events, states, end }: Round<Might>): Pieces {
  const view = might.view(end, "spectator");
  const { tokens, fallen } = aftermath(
    states.map((state) => standing(state).map((fighter) => tokenOf(view, fighter, true))),
  );
  const trails = events.flatMap((event) =>
    event.kind === "moved" ? trail(fighterOf(view, event.fighter).side, event.path) : [],
  );
  return {
    tokens,
    // `end` may have begun the last round, but the picture is of the one before.
    shrines: shrinesOf(view).map((shrine) => shrineTokenOf({ ...view, round: number }, shrine)),
    marks: [...markerMarks(view), ...trails, ...fallen],
  };
}

function memberOf(fighter: Fighter): Member {
  const fallen = isKilled(fighter);
  const living = fighter.might === fighter.cost ? "Unhurt" : `Might ${fighter.might} left`;
  return {
    pictured: fighter,
    name: fighterName(fighter),
    profile: `${profileName(fighter.profile)}, Might ${fighter.cost}`,
    fortune: fallen ? "Killed" : living,
    fallen,
  };
}

function listOf(view: State, side: Side): ReportData["lists"][Side] {
  const fighters = view.fighters.filter((fighter) => fighter.side === side);
  const points = fighters.reduce(
    (sum, each) => sum + costOf({ name: each.name, class: each.class, might: each.cost }, view.options),
    0,
  );
  const trait = view.traits[side];
  const missions = view.missions
    .filter(({ attacker }) => attacker === side)
    .map(({ name, primary }) => `${MISSION_TITLES[name]}${primary ? " (primary)" : ""}`);
  return {
    notes: [
      count(points, "point"),
      ...(trait ? [TRAIT_WORDS[trait].name] : []),
      ...(missions.length > 0
        ? [`${might.hasSecrets(view) ? "Revealed so far" : "Missions"}: ${list(missions)}`]
        : []),
    ],
    members: fighters.map(memberOf),
  };
}

export async function mightReportData(match: Match<Might>): Promise<ReportData> {
  await loadPictures(stateOf(match).fighters);
  const view = might.view(stateOf(match), "spectator");
  const { options, colours, ground, terrain } = view;
  const ending = match.moments.at(-1)?.entry.events.find(({ kind }) => kind === "game-over");
  return {
    place: match.record.setup.battlefield.name,
    field: { size: BOARD_SIZE, colours, ground, scenery: terrain },
    result: (ending && narrate(ending, view)?.phrase) ?? null,
    houseRules: ruleChanges(defaultOptions(options.missions), options).map(({ text }) => text),
    lists: perSide((side) => listOf(view, side)),
    chapters: roundsOf(match).map((round) => ({
      story: mightStory(might.viewEvents(round.events, "spectator"), view),
      pieces: piecesOf(round),
    })),
    alsoBy: options.missions === "none" ? null : MISSIONS_BOOK.credit,
  };
}

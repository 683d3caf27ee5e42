// Plainly bad activations, told by the rules alone. Each answers null where Veteran's play gives no occasion for one.
import { bestOf } from "../../../src/base/core/bot";
import type { Match } from "../../../src/base/match/match";
import { stateAt, type Coached } from "../../../src/base/review/turns";
import { freshTurn } from "../../../src/grid/rules/activation";
import { findStanding } from "../../../src/grid/rules/figures";
import type { Grid } from "../../../src/grid/rules/game";
import { canEnter, indexOf, stepsAway } from "../../../src/grid/rules/map";
import { movesOpen } from "../../../src/grid/rules/movement";
import { around } from "../../../src/grid/rules/square";
import { earnsPoint } from "../../../src/grid/rules/turns";
import { FINE_COMPASS, offset } from "../../../src/might/bots/scorer/compass";
import { waysFor } from "../../../src/might/bots/scorer/ways";
import { turnOf } from "../../../src/might/rules/activation";
import { gapTo, standing } from "../../../src/might/rules/fighters";
import type { Might } from "../../../src/might/rules/game";
import { inchesFor } from "../../../src/might/rules/movement";
import { oddsOf } from "../../../src/might/rules/odds";
import { reaches, shrinesOf } from "../../../src/might/rules/shrines";

/** What to play in place of the commands from `at`. */
export type Planter<G extends Coached> = (match: Match<G>, at: number) => G["command"][] | null;

function eventsOfActivation<G extends Coached & { event: { kind: string } }>(
  { moments }: Match<G>,
  at: number,
): G["event"][] {
  const events = moments.slice(at).flatMap(({ entry }) => entry.events);
  return events.slice(0, 1 + events.findIndex(({ kind }) => kind === "activation-ended"));
}

const LIKELY_KILL = 0.6;

/** With its action die rolled, a fighter that had a likely kill, at no cost in Fate, does nothing. */
export const idles: Planter<Might> = (match, at) => {
  if (match.moments[at - 1]?.entry.command.kind !== "activate") return null;
  const first = eventsOfActivation(match, at).find(
    ({ kind }) => kind === "attack-rolled" || kind === "fate-spent",
  );
  if (first?.kind !== "attack-rolled") return null;
  const { kill } = oddsOf(first.attack, first.faces.length, stateAt(match, at).options);
  return kill >= LIKELY_KILL ? [{ kind: "end" }] : null;
};

/** A fighter that alone held a shrine, and went on to attack, walks as far from the shrines as it can instead. */
export const desertsShrine: Planter<Might> = (match, at) => {
  if (match.moments[at - 1]?.entry.command.kind !== "activate") return null;
  const state = stateAt(match, at);
  const turn = turnOf(state);
  if (!turn.ok || state.round === state.options.rounds) return null;
  const { fighter } = turn.value;
  const shrines = shrinesOf(state);
  const isAlone = shrines.some((shrine) => {
    const holders = standing(state, fighter.side).filter((each) => reaches(state, each, shrine));
    return holders.length === 1 && holders[0]!.id === fighter.id;
  });
  if (!isAlone || !eventsOfActivation(match, at).some(({ kind }) => kind === "attack-rolled")) return null;
  const way = waysFor(state, turn.value, false);
  const away = bestOf(
    FINE_COMPASS.flatMap(
      (round) => way(offset(fighter.at, round, inchesFor(state, turn.value))) ?? [],
    ).filter((move) => !shrines.some((shrine) => reaches(state, move.turn.fighter, shrine))),
    (move) => Math.min(...shrines.map((shrine) => gapTo(move.turn.fighter, shrine.at))),
  );
  return away ? [{ kind: "move", path: away.path.slice(1) }, { kind: "end" }] : null;
};

/** A figure that was scoring, and went on to attack, walks as far from the objectives as it can instead. */
export const desertsObjective: Planter<Grid> = (match, at) => {
  const command = match.moments[at]?.entry.command;
  if (command?.kind !== "activate") return null;
  const state = stateAt(match, at);
  const figure = findStanding(state, command.figure);
  if (!figure.ok || !earnsPoint(state, figure.value.at)) return null;
  if (!eventsOfActivation(match, at).some(({ kind }) => kind === "attacked")) return null;
  const { map } = state;
  const steps = stepsAway(
    map,
    map.objectives.flatMap(around).filter((square) => canEnter(map, square)),
  );
  const away = bestOf(
    movesOpen(state, freshTurn(figure.value)).filter(({ turn }) => !earnsPoint(state, turn.figure.at)),
    ({ turn }) => steps[indexOf(map, turn.figure.at)] ?? 0,
  );
  return away ? [command, { kind: "move", path: away.path }, { kind: "end" }] : null;
};

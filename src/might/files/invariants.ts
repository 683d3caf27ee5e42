import { deepEqual } from "../../base/core/equal";
import { quoted } from "../../base/files/problem";
import { boxHolds, isSound } from "../../base/geometry/shape";
import type { Scoring } from "../missions/mission";
import { actionsLeft } from "../rules/activation";
import { BOARD } from "../rules/board";
import { profileOf } from "../rules/classes";
import type { Event } from "../rules/event";
import { findStanding, isKilled, isStanding, ready } from "../rules/fighters";
import { optionProblems } from "../rules/option-bounds";
import type { Fighter, State } from "../rules/state";

function inSetting({ options, terrain, shrines, round }: State, before?: State): string | null {
  const [problem] = options === before?.options ? [] : optionProblems(options);
  if (problem) return `the option ${quoted(problem.option)} is out of bounds`;
  if (round > options.rounds) return `it is round ${round} of ${options.rounds}`;
  if (shrines.length > options.shrineCount) return `there are ${shrines.length} shrines`;
  if (!shrines.every((shrine) => boxHolds(BOARD, shrine, 0))) return "a shrine is off the board";
  const unsound = terrain === before?.terrain ? -1 : terrain.findIndex(({ shape }) => !isSound(shape));
  return unsound < 0 ? null : `piece ${unsound + 1} of the terrain has an impossible shape`;
}

function faultOf(fighter: Fighter, round: number): string | null {
  if (fighter.might > fighter.cost) return "has more Might than it began with";
  if (!isStanding(fighter)) return round > 0 && !isKilled(fighter) ? "is alive but not on the board" : null;
  if (isKilled(fighter)) return "is killed but still on the board";
  return boxHolds(BOARD, fighter.at, 0) ? null : "is off the board";
}

function inFighters({ fighters, round, options }: State, before?: State): string | null {
  // The log names the fighters of old events from the latest state.
  if (before?.fighters.some(({ id }, index) => fighters[index]?.id !== id)) return "a fighter has vanished";
  for (const [index, fighter] of fighters.entries()) {
    if (fighter === before?.fighters[index] && round === before.round) continue;
    if (!deepEqual(fighter.profile, profileOf(options, fighter.class)))
      return `fighter ${quoted(fighter.id)} is not of a class that its rules have`;
    const fault = faultOf(fighter, round);
    if (fault) return `fighter ${quoted(fighter.id)} ${fault}`;
  }
  return null;
}

function scoredFor({ reason }: Scoring): string[] {
  return "fighter" in reason ? [reason.fighter] : [];
}

function namedIn(event: Event): string[] {
  if ("attack" in event) return [event.attack.attacker, event.attack.target];
  if ("fighters" in event) return [...event.fighters];
  if ("scoring" in event) return scoredFor(event.scoring);
  if (event.kind === "edited") return "unit" in event.edit ? [event.edit.unit] : [];
  return "fighter" in event ? [event.fighter] : [];
}

function inIds({ fighters, step, missions }: State, events: readonly Event[]): string | null {
  const ids = new Set(fighters.map(({ id }) => id));
  if (ids.size < fighters.length) return "two fighters have the same id";
  const activation = "activation" in step ? step.activation : null;
  const named = [
    ...events.flatMap(namedIn),
    ...missions.flatMap(({ marks, ledger }) => [...marks, ...ledger.flatMap(scoredFor)]),
    ...(activation ? [activation.fighter, ...activation.engaged, ...activation.attacked] : []),
  ];
  const unknown = named.find((id) => !ids.has(id));
  return unknown === undefined ? null : `there is no fighter ${quoted(unknown)}`;
}

function inMissions({ missions, looted, control, shrines }: State): string | null {
  if (missions.some(({ primary }) => primary === null))
    return "a mission does not say whether it is a primary";
  if (missions.some(({ name, marker }) => name === "claim-lz" && marker === null))
    return "a Claim LZ mission has no marker";
  const numbers = [
    ...looted,
    ...[control.last, control.twice].flatMap(({ A, B }) => [...A, ...B]),
    ...missions.flatMap(({ marker, counters }) => (marker === null ? counters : [marker, ...counters])),
  ];
  const unknown = numbers.find((number) => number < 1 || number > shrines.length);
  return unknown === undefined ? null : `there is no marker ${unknown}`;
}

function inStep(state: State): string | null {
  const { step, edges, round } = state;
  if (!edges && (round > 0 || step.kind === "deploy" || step.kind === "missions"))
    return "the sides have no edges";
  if (step.kind === "activate" && ready(state, step.side).length === 0)
    return "the side to play has no fighter to activate";
  if (!("activation" in step)) return null;
  const active = findStanding(state, step.activation.fighter);
  if (!active.ok || active.value.side !== step.side) return "the active fighter can't be active";
  if (actionsLeft(step.activation) < 0) return "more actions are spent than were rolled";
  if (step.kind !== "attack-roll") return null;
  const possible = step.attack.attacker === active.value.id && findStanding(state, step.attack.target).ok;
  return possible ? null : "the open attack is not between fighters on the board";
}

/** Only what the engine and the table take for granted. Whether each move was legal is not asked. */
export function brokenInvariant(state: State, events: readonly Event[], before?: State): string | null {
  return (
    inSetting(state, before) ??
    inFighters(state, before) ??
    inIds(state, events) ??
    inMissions(state) ??
    inStep(state)
  );
}

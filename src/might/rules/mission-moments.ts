import { opponent, perSide, type Side } from "../../base/core/side";
import { controlOf, leadersOf, type Field } from "../missions/field";
import { TURNING_ROUND, type Mission, type MissionName } from "../missions/mission";
import { atRoundEnd } from "../missions/scoring";
import type { Event } from "./event";
import { isStanding } from "./fighters";
import { fieldOf } from "./mission-field";
import { happened, type Outcome } from "./outcome";
import type { State } from "./state";

/** What anyone can see of a change to a mission. One that is still secret gives no event at all (S5). */
function news(before: Mission, now: Mission): Event[] {
  if (!now.revealed) return [];
  const { name, attacker, counters, stripped } = now;
  const events: Event[] = before.revealed ? [] : [{ kind: "mission-revealed", name, attacker }];
  for (const scoring of now.ledger.slice(before.revealed ? before.ledger.length : 0))
    events.push({ kind: "mission-scored", name, attacker, scoring });
  if (stripped !== before.stripped || counters.length !== before.counters.length)
    events.push({ kind: "counters-changed", attacker, counters, stripped });
  return events;
}

/** Puts every mission through one of the moments in `missions/scoring.ts`. */
export function updateMissions(state: State, update: (mission: Mission, field: Field) => Mission): Outcome {
  if (state.missions.length === 0) return happened(state);
  const field = fieldOf(state);
  const changes = state.missions.map((before) => ({ before, now: update(before, field) }));
  return {
    state: { ...state, missions: changes.map(({ now }) => now) },
    events: changes.flatMap(({ before, now }) => news(before, now)),
  };
}

/** S9: control is judged once, and every mission scores. */
export function judgeRound(state: State): Outcome {
  if (state.options.missions === "none") return happened(state);
  const now = controlOf(fieldOf(state));
  const twice = perSide((side) => now[side].filter((marker) => state.control.last[side].includes(marker)));
  return updateMissions({ ...state, control: { last: now, twice } }, (mission, field) =>
    atRoundEnd(mission, field, now),
  );
}

function attacks({ missions }: State, side: Side, name: MissionName): boolean {
  return missions.some((mission) => mission.attacker === side && mission.name === name);
}

/** The enemy leaders that the side may mark as this round starts (S10). */
export function markable(state: State, side: Side): string[] {
  if (state.round !== TURNING_ROUND || !attacks(state, side, "assassination")) return [];
  return leadersOf(state.fighters, opponent(side)).flatMap(({ unit }) => (isStanding(unit) ? [unit.id] : []));
}

/** The markers that the side may remove as this round ends (S12). */
export function lootable(state: State, side: Side): readonly number[] {
  const offered = state.round >= TURNING_ROUND && state.round < state.options.rounds;
  return offered && attacks(state, side, "looters") ? state.control.twice[side] : [];
}

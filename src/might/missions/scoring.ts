import { opponent, SIDES, type PerSide, type Side } from "../../base/core/side";
import { costOf, inLandingZone, inZone, leadersOf, sharesIn, type Field } from "./field";
import { TURNING_ROUND, vpFrom, type Mission, type Reason, type Scoring } from "./mission";

// Each function gives the mission as it stands after one of the moments that missions care about.

type Award = readonly [side: Side, vp: number, reason: Reason];

function awarded(mission: Mission, { round }: Field, awards: readonly Award[]): Mission {
  const scorings = awards
    .filter(([, vp]) => vp !== 0)
    .map(([side, vp, reason]): Scoring => ({ round, side, vp, reason }));
  return scorings.length === 0 ? mission : { ...mission, ledger: [...mission.ledger, ...scorings] };
}

function shares(field: Field, side: Side, kind: "killed" | "in-zone" | "landed", cost: number): Award {
  return [side, sharesIn(cost, field.share), { kind, cost }];
}

function markedLeaders(
  { attacker, marks }: Mission,
  field: Field,
): ReturnType<typeof leadersOf<Field["units"][number]>> {
  return leadersOf(field.units, opponent(attacker)).filter(({ unit }) => marks.includes(unit.id));
}

/** S10. */
export function atRoundStart(mission: Mission, field: Field): Mission {
  if (mission.name !== "assassination" || field.round < TURNING_ROUND) return mission;
  const paidFor = (id: string): number =>
    mission.ledger.filter(({ reason }) => reason.kind === "leader-alive" && reason.fighter === id).length;
  const awards = markedLeaders(mission, field)
    .filter(({ unit, command }) => unit.might > 0 && paidFor(unit.id) < command)
    .map(({ unit }): Award => [unit.side, 1, { kind: "leader-alive", fighter: unit.id }]);
  return awarded({ ...mission, revealed: true }, field, awards);
}

/** S10. */
export function atKill(mission: Mission, field: Field, fighter: string): Mission {
  const awards = markedLeaders(mission, field)
    .filter(({ unit }) => unit.id === fighter)
    .map(({ command }): Award => [mission.attacker, command, { kind: "leader-killed", fighter }]);
  return awarded(mission, field, awards);
}

/** S12, S14 and S15. Control is judged once, for all missions (S9). */
export function atRoundEnd(mission: Mission, field: Field, control: PerSide<readonly number[]>): Mission {
  const { attacker } = mission;
  const defender = opponent(attacker);
  switch (mission.name) {
    case "looters": {
      if (field.round < TURNING_ROUND) return mission;
      const held = control[attacker];
      const rest = field.markers.filter(({ number, looted }) => !looted && !held.includes(number));
      return awarded({ ...mission, revealed: true }, field, [
        [attacker, held.length, { kind: "controlled", markers: held }],
        [defender, rest.length, { kind: "not-controlled", markers: rest.map(({ number }) => number) }],
      ]);
    }
    case "claim-lz": {
      const landed = costOf(inLandingZone(field, attacker, mission.marker));
      return awarded(mission, field, [shares(field, attacker, "landed", landed)]);
    }
    case "sabotage": {
      const counters = [...mission.counters, ...control[attacker]];
      const strips = control[defender]
        .map((marker) => counters.indexOf(marker))
        .filter((place) => place >= 0);
      return {
        ...mission,
        revealed: mission.revealed || counters.length > 0,
        counters: counters.filter((_, place) => !strips.includes(place)),
        stripped: mission.stripped + strips.length,
      };
    }
    default:
      return mission;
  }
}

/** S12: counters on a looted marker are lost to both sides. */
export function atLooting(mission: Mission, markers: readonly number[]): Mission {
  const counters = mission.counters.filter((marker) => !markers.includes(marker));
  return counters.length === mission.counters.length ? mission : { ...mission, counters };
}

/** S11, S13, S14 and S15. Asked earlier, it tells what the mission would score if the game ended then. */
export function atGameEnd(mission: Mission, field: Field): Mission {
  return awarded({ ...mission, revealed: true }, field, lastAwards(mission, field));
}

function lastAwards(mission: Mission, field: Field): Award[] {
  const { attacker, marker } = mission;
  const defender = opponent(attacker);
  switch (mission.name) {
    case "no-quarter":
      return SIDES.map((side) => {
        const killed = field.units.filter((unit) => unit.side !== side && unit.might === 0);
        return shares(field, side, "killed", costOf(killed));
      });
    case "hold-out":
      return SIDES.map((side) =>
        shares(field, side, "in-zone", costOf(inZone(field, side, field.zones[attacker]))),
      );
    case "claim-lz": {
      const attackers = costOf(inLandingZone(field, attacker, marker));
      const defenders = costOf(inLandingZone(field, defender, marker));
      const lost = defenders > attackers ? vpFrom(mission.ledger, attacker) : 0;
      return [[attacker, -lost, { kind: "overrun", attackers, defenders }]];
    }
    case "sabotage":
      return [
        [attacker, mission.counters.length, { kind: "counters-left" }],
        [defender, mission.stripped, { kind: "counters-stripped" }],
      ];
    default:
      return [];
  }
}

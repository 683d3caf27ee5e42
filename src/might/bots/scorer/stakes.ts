import { opponent, perSide, SIDES, type PerSide, type Side } from "../../../base/core/side";
import { clamp, distance, type Point } from "../../../base/geometry/point";
import { leadersOf } from "../../missions/field";
import { MISSION_NAMES, TURNING_ROUND, type MissionName } from "../../missions/mission";
import { zoneOf } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { SECRET_MISSIONS } from "../../rules/mission-picks";
import { shareOf } from "../../rules/options";
import type { Fighter, Standing, State } from "../../rules/state";
import { standardRates } from "../../rules/victory";

/** Ground that scores for the fighters that stand wholly in it. */
export interface Zone {
  /** VP for each point of cost. */
  readonly rate: number;
  readonly everyRound: boolean;
  /** The nearest place for the fighter that is inside. */
  readonly entryFor: (fighter: Standing) => Point;
}

/** What each thing is worth in VP, as far as one side knows or can guess. */
export interface Stakes {
  /** The Fate phases still to come. */
  readonly roundsLeft: number;
  readonly fate: number;
  /** To its side, that this fighter is alive at the end. */
  readonly life: (fighter: Fighter) => number;
  /** To each side, of controlling one marker at the end of this round rather than nobody. */
  readonly control: PerSide<number>;
  readonly zones: readonly Zone[];
}

/** Fate that scores nothing is still worth keeping for a roll that matters more. */
const FATE_IN_HAND = 0.3;

/** How likely it is that each side attacks with each mission. A secret one could be any not yet ruled out. */
function likelihoods(state: State, side: Side): (attacker: Side, name: MissionName) => number {
  const known = (attacker: Side, name: MissionName): boolean =>
    state.missions.some((mission) => mission.attacker === attacker && mission.name === name);
  const enemy = opponent(side);
  const overdue = (name: MissionName): boolean =>
    (name === "assassination" && state.round >= TURNING_ROUND) ||
    (name === "looters" && state.round > TURNING_ROUND);
  const possible = MISSION_NAMES.filter((name) => !known(enemy, name) && !overdue(name));
  const shown = state.missions.filter(({ attacker }) => attacker === enemy).length;
  const secret = state.options.missions === "competitive" ? SECRET_MISSIONS - shown : 0;
  return (attacker, name) => {
    if (known(attacker, name)) return 1;
    return attacker === enemy && possible.includes(name) ? secret / possible.length : 0;
  };
}

function zonesFor(state: State, side: Side, likely: ReturnType<typeof likelihoods>): Zone[] {
  const { edges, options } = state;
  const rate = 1 / shareOf(options);
  const strips = SIDES.filter((attacker) => edges && likely(attacker, "hold-out") > 0).map(
    (attacker): Zone => {
      const { left, top, right, bottom } = zoneOf(edges?.[attacker] ?? "north", options);
      return {
        rate: rate * likely(attacker, "hold-out"),
        everyRound: false,
        entryFor: ({ at, ...fighter }) => {
          const radius = radiusOf(fighter);
          return {
            x: clamp(at.x, left + radius, right - radius),
            y: clamp(at.y, top + radius, bottom - radius),
          };
        },
      };
    },
  );
  const landings = state.missions.flatMap(({ marker, attacker }): Zone[] => {
    const centre = marker === null ? undefined : state.shrines[marker - 1];
    if (!centre) return [];
    const entryFor = (fighter: Standing): Point => {
      const share =
        Math.max(0, options.landingRadius - radiusOf(fighter) - 0.01) / distance(centre, fighter.at);
      if (!(share < 1)) return fighter.at;
      return {
        x: centre.x + (fighter.at.x - centre.x) * share,
        y: centre.y + (fighter.at.y - centre.y) * share,
      };
    };
    return [{ rate, everyRound: attacker === side, entryFor }];
  });
  return [...strips, ...landings];
}

export function stakesFor(state: State, side: Side): Stakes {
  const { options, round } = state;
  const rates = standardRates(options);
  const roundsLeft = options.rounds - round;
  const fate = rates.fate > 0 ? rates.fate : FATE_IN_HAND * Math.min(1, roundsLeft + 0.1);
  if (options.missions === "none")
    return { roundsLeft, fate, life: () => rates.kill, control: { A: 0, B: 0 }, zones: [] };

  const likely = likelihoods(state, side);
  const either = (name: MissionName): number => likely("A", name) + likely("B", name);
  const life = (fighter: Fighter): number => {
    const hunter = opponent(fighter.side);
    const command =
      leadersOf(state.fighters, fighter.side).find(({ unit }) => unit.id === fighter.id)?.command ?? 0;
    const marked = round < TURNING_ROUND || state.missions.some(({ marks }) => marks.includes(fighter.id));
    const landings = likely(fighter.side, "claim-lz") * (roundsLeft + 1) * 0.6;
    const shares = either("no-quarter") + 0.6 * either("hold-out") + landings;
    const bounty = marked ? likely(hunter, "assassination") * (command + Math.min(command, roundsLeft)) : 0;
    return rates.kill + (shares * fighter.cost) / shareOf(options) + bounty;
  };
  const control = perSide(
    (each) =>
      likely(each, "sabotage") +
      likely(opponent(each), "sabotage") +
      likely(each, "looters") * (round >= TURNING_ROUND ? 2 : 0.6),
  );
  return { roundsLeft, fate, life, control, zones: zonesFor(state, side, likely) };
}

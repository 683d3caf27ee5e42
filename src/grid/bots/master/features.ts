// What the network sees. Nothing here names a figure or a square, so it carries over to any forces and map.
import { opponent, perSide, SIDES, type Side } from "../../../base/core/side";
import type { Shape } from "../../../base/learning/network";
import { positionFrom, type Position } from "../../../base/learning/position";
import { standing } from "../../rules/figures";
import { terrainAt } from "../../rules/map";
import { isLastTurn } from "../../rules/turns";
import type { State } from "../../rules/types";
import { chartFor } from "./chart";
import { byUrgency, fighterOf, lastsTo, takeAim, volleyOf, type Fighter } from "./fire";
import { contestFor, granted, raceOf, TURNS, type Race } from "./race";

export const SHAPE: Shape = { whole: 30, sets: [[30, 32, 24]], units: 40, scale: 4 };

/** The figures of a side that get a row. Activations are too few for the rest to matter. */
const ROWS = 12;
/** The most game turns that it is worth telling apart. */
const LONGEST = 12;

function within(limit: number, value: number): number {
  return Math.max(-limit, Math.min(limit, value)) / limit;
}

function share(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** The points that the race should bring in a game of this length. */
function earned({ income }: Race, length: number): number {
  let points = Math.max(0, length - TURNS) * (income[TURNS - 1] as number);
  for (let turn = 0; turn < TURNS; turn++) points += lastsTo(turn, length) * (income[turn] as number);
  return points;
}

/** What the enemy should do to a figure. */
interface Peril {
  /** The share of it that should be lost in this game turn, and in the next. */
  readonly lostNow: number;
  readonly lostNext: number;
  readonly contest: number;
}

function rowOf(
  state: State,
  fighter: Fighter,
  { lostNow, lostNext, contest }: Peril,
  length: number,
): number[] {
  const { runner, earnings, worth, strength, frailty, gap } = fighter;
  const { figure, moves, distance, scores } = runner;
  const time = Math.min(length, 6) / 4;
  return [
    Number(moves === 0),
    Number(moves === 1),
    Number(moves === 2),
    Math.min(distance, 4) / 2,
    Number(runner.due),
    moves === 0 ? 0 : (scores[0] as number),
    moves === 1 ? Math.min(runner.posts.length, 4) / 4 : 0,
    2 * contest,
    moves === 2 ? 1 / Math.max(1, figure.speed) : 0,
    moves === 1 || moves === 2 ? frailty * time : 0,
    earnings / 3,
    worth * frailty,
    time,
    Math.min(figure.life, 10) / 5,
    1 / figure.life,
    Math.min(figure.range, 10) / 5,
    Math.min(figure.speed, 6) / 4,
    Number(terrainAt(state.map, figure.at) === "cover"),
    Number(gap === 1),
    Math.min(gap, 10) / 5,
    2 * strength,
    2 * strength * time,
    2 * frailty,
    fighter.blow,
    2 * fighter.kill,
    Math.min(fighter.exposure, 4) / 2,
    (worth * Math.min(fighter.exposure, 4)) / 4,
    2 * lostNow,
    2 * lostNext,
    worth * (lostNow + lostNext),
  ];
}

/** For a state between activations, with every figure deployed. */
export function positionOf(state: State): Position {
  const { options, points, step } = state;
  const [chart, figures] = [chartFor(state), standing(state)];
  const races = perSide((side) => raceOf(state, chart, figures, side));
  const turnsLeft = options.turnLimit - state.round + 1;
  // Fighting slows both sides, and the last game turn is scored whole.
  const length = Math.min(turnsLeft, LONGEST, 1.1 * Math.min(races.A.finish, races.B.finish) + 0.5);
  const fighters = perSide((side) => races[side].runners.map((runner) => fighterOf(runner, length)));
  for (const side of SIDES) takeAim(chart, fighters[side], fighters[opponent(side)]);
  const volleys = perSide((side) => {
    const [ours, theirs] = [byUrgency(fighters[side]), fighters[opponent(side)]];
    const due = ours.filter(({ runner }) => runner.due);
    return { now: volleyOf(due, theirs, races[side].activations), next: volleyOf(ours, theirs, null) };
  });
  const expected = (side: Side): number =>
    points[side] + (races[side].income[0] as number) - volleys[opponent(side)].now.kills;

  return positionFrom(points.A - points.B, (side) => {
    const enemy = opponent(side);
    const [race, rival] = [races[side], races[enemy]];
    const { now, next } = volleys[side];
    const [first = 0, second = 0, third = 0] = race.income;
    const target = isLastTurn(state) ? 0 : options.target;
    const lead = points[side] - points[enemy];
    const [held, heldLead] = [points[side] + race.holders, lead + race.holders - rival.holders];
    const expectedLead = expected(side) - expected(enemy);
    const ahead = earned(race, length) - earned(rival, length);
    const ends = share(expected(side) - target + 1);
    const whole = [
      Number("side" in step && step.side === side),
      Number(race.activations === null),
      granted(race.activations, Infinity) / 3,
      Number(race.activations === 0),
      Math.min(race.holders, 12) / 4,
      Math.min(first, 12) / 4,
      Math.min(second, 12) / 4,
      Math.min(third, 12) / 4,
      2 * within(16, ahead),
      2 * within(10, lead + ahead),
      within(1.5, rival.finish - race.finish),
      Math.min(race.finish, 8) / 4,
      Math.min(length, LONGEST) / 4,
      1 / turnsLeft,
      Number(held >= target),
      ends,
      share((expected(side) - target + 4) / 6),
      share((expected(side) + second - target + 4) / 6),
      within(1, heldLead),
      within(1, expectedLead),
      within(4, expectedLead),
      ends * share(0.5 + expectedLead / 2),
      2 * within(20, lead),
      now.value / 2,
      now.kills,
      next.value / 2,
      next.value * share(length - 1) * 0.5,
      Math.min(race.runners.length, 20) / 10,
      1 / Math.max(1, race.runners.length),
      Number(options.hitAndRun),
    ];
    const suffered = volleys[enemy];
    const rows = fighters[side].slice(0, ROWS).map((fighter, n) => {
      const [left, later] = [suffered.now.left[n] as number, suffered.next.left[n] as number];
      const contest = contestFor(fighter.runner, rival.runners);
      return rowOf(
        state,
        fighter,
        { lostNow: 1 - left, lostNext: (1 - later) * share(length - 1), contest },
        length,
      );
    });
    return { whole, sets: [rows] };
  });
}

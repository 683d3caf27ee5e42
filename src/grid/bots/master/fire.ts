// What one side's attacks should do to the other, in this game turn and the next.
import { oddsOf } from "../../rules/attack";
import { squaresBetween, type Square } from "../../rules/square";
import { shareOf } from "../scorer/stakes";
import { CLEAR, FROM, NO_SHOT, OBSCURED, type Chart } from "./chart";
import { granted, TURNS, type Race, type Runner } from "./race";

/** A figure in the fight. Values are in points. */
export interface Fighter {
  readonly runner: Runner;
  /** Copied from the figure, since figures come in too many shapes to be read quickly. */
  readonly at: Square;
  readonly attack: number;
  readonly defence: number;
  readonly life: number;
  /** What it should earn before the game ends. */
  readonly earnings: number;
  /** What its side would lose with it. */
  readonly worth: number;
  /** The squares to the nearest enemy. */
  gap: number;
  /** The mean share of an enemy that its attack would take, and of itself that an enemy's would. */
  strength: number;
  frailty: number;
  /** The value of its best attack, and its best chance of slaying one that scores. */
  blow: number;
  kill: number;
  /** The share of it that every enemy who can attack it would take, added up. */
  exposure: number;
  readonly openings: Opening[];
}

interface Opening {
  readonly target: number;
  readonly share: number;
  readonly kill: number;
}

export interface Volley {
  readonly value: number;
  /** The enemies slain that would have scored in this game turn. */
  readonly kills: number;
  /** The share of each enemy that is left. */
  readonly left: readonly number[];
}

/** By the moves that a figure is from a post: how much of its earnings no friend could make up. */
const IRREPLACEABLE = [1, 0.6, 0.3];
/** By the same: how much an attack counts if the figure must leave its way to make it. */
const DETOUR = [0.4, 0.55, 0.8];

/** Greater edges and lives than this are scaled down together. */
const MOST = 24;
const LEAST_EDGE = -6;

interface Blow {
  readonly share: number;
  readonly kill: number;
}

const blows = new Array<Blow | null>(2 * MOST * (MOST - LEAST_EDGE + 1)).fill(null);

function blowOf(attacker: Fighter, target: Fighter, obscured: boolean): Blow {
  let edge = Math.max(LEAST_EDGE, attacker.attack - target.defence);
  let life = target.life;
  if (edge > MOST || life > MOST) {
    const scale = MOST / Math.max(edge, life);
    [edge, life] = [edge > 0 ? Math.round(edge * scale) : edge, Math.max(1, Math.round(life * scale))];
  }
  const at = 2 * ((edge - LEAST_EDGE) * MOST + life - 1) + Number(obscured);
  const known = blows[at];
  if (known) return known;
  const attack = {
    attacker: "",
    target: "",
    distance: 1,
    attack: edge,
    defence: 0,
    obscured,
    targetLife: life,
  };
  const kill = oddsOf(attack).find(({ damage }) => damage === life)?.chance ?? 0;
  return (blows[at] = { share: shareOf(attack), kill });
}

/** The chance that the game lasts to the scoring of a game turn, where 0 is this one. */
export function lastsTo(turn: number, length: number): number {
  return turn === 0 ? 1 : Math.max(0, Math.min(1, length - turn));
}

export function fighterOf(runner: Runner, length: number): Fighter {
  let earnings = 0;
  for (let turn = 0; turn < TURNS; turn++)
    earnings += lastsTo(turn, length) * (runner.scores[turn] as number);
  const worth =
    earnings * (IRREPLACEABLE[Math.min(2, runner.moves)] as number) + 0.1 * Math.min(length, TURNS);
  const { at, attack, defence, life } = runner.figure;
  return {
    runner,
    at,
    attack,
    defence,
    life,
    earnings,
    worth,
    gap: MOST,
    strength: 0,
    frailty: 0,
    blow: 0,
    kill: 0,
    exposure: 0,
    openings: [],
  };
}

/** Fills in what the attackers could do to the targets. */
export function takeAim(chart: Chart, attackers: readonly Fighter[], targets: readonly Fighter[]): void {
  for (const attacker of attackers) {
    const { figure, moves, posts } = attacker.runner;
    const { range } = figure;
    for (const { at } of targets) attacker.gap = Math.min(attacker.gap, squaresBetween(attacker.at, at));
    const shotsAt = chart.shotsOf(figure);
    const detour = DETOUR[Math.min(2, moves)] as number;
    // One that leaves an enemy's side can't attack.
    const isPinned = attacker.gap === 1;
    for (let n = 0; n < targets.length; n++) {
      const target = targets[n] as Fighter;
      const clear = blowOf(attacker, target, false);
      attacker.strength += clear.share / targets.length;
      target.frailty += clear.share / attackers.length;
      const shots = shotsAt(target.runner.square);
      const here = (shots >> FROM.here) & 3;
      const best = isPinned ? here : (shots >> FROM.anywhere) & 3;
      let onItsWay = here;
      for (const post of posts) {
        if (onItsWay >= best) break;
        if (squaresBetween(chart.squares[post] as Square, target.at) <= range)
          onItsWay = Math.max(onItsWay, chart.shotBetween(figure, post, target.runner.square));
      }
      const shot = onItsWay === NO_SHOT ? best : onItsWay;
      if (shot === NO_SHOT) continue;
      const odds = shot === CLEAR ? clear : blowOf(attacker, target, shot === OBSCURED);
      const counts = onItsWay === NO_SHOT ? detour : 1;
      const share = counts * odds.share;
      const kill = counts * odds.kill * (target.runner.scores[0] as number);
      attacker.openings.push({ target: n, share, kill });
      attacker.blow = Math.max(attacker.blow, share * target.worth);
      attacker.kill = Math.max(attacker.kill, kill);
      target.exposure += share;
    }
  }
}

/** Those with most to gain from an activation come first. */
export function byUrgency(fighters: readonly Fighter[]): Fighter[] {
  const gainOf = ({ blow, worth, runner }: Fighter): number => blow + (runner.moves > 0 ? worth : 0);
  return fighters.toSorted((one, other) => gainOf(other) - gainOf(one));
}

function cubed(value: number): number {
  return value * value * value;
}

/**
 * The activations go to the attackers in order. Each shares its attack among its targets, mostly to the best, so
 * that a small change on the board makes only a small change here.
 */
export function volleyOf(
  attackers: readonly Fighter[],
  targets: readonly Fighter[],
  activations: Race["activations"],
): Volley {
  const left = targets.map(() => 1);
  const valueOf = ({ target, share }: Opening): number =>
    share * (left[target] as number) * (targets[target] as Fighter).worth;
  let [value, kills, used] = [0, 0, 0];
  for (const { openings } of attackers) {
    const chance = granted(activations, used + 1) - granted(activations, used++);
    if (chance === 0) break;
    let appeal = 0;
    for (const opening of openings) appeal += cubed(valueOf(opening));
    if (appeal === 0) continue;
    for (const opening of openings) {
      const taken = valueOf(opening);
      const aimed = (chance * cubed(taken)) / appeal;
      const remains = left[opening.target] as number;
      value += aimed * taken;
      kills += aimed * opening.kill * remains;
      left[opening.target] = remains * (1 - aimed * opening.share);
    }
  }
  return { value, kills, left };
}

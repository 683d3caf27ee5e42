// What a plan's point may be. Each is told by the rules alone, so its words are true whatever the weights.
import type { Why } from "../../src/base/core/bot";
import { FACES } from "../../src/base/core/dice";
import { opponent } from "../../src/base/core/side";
import { count, percent } from "../../src/base/words/numbers";
import { actionsLeft, freshTurn } from "../../src/might/rules/activation";
import { fighterOf, isStanding, standing } from "../../src/might/rules/fighters";
import { oddsOf } from "../../src/might/rules/odds";
import { isLastRound } from "../../src/might/rules/round";
import { shrinesReached, shrinesWillPay } from "../../src/might/rules/shrines";
import { isVisible } from "../../src/might/rules/sight";
import type { Attack, Standing, State } from "../../src/might/rules/state";
import { attacksOpen } from "../../src/might/rules/targets";
import { needsLabel } from "../../src/might/words/attack";
import { shrinesNamed } from "../../src/might/words/names";
import { turnIn, type Line } from "./lines";

export interface Point {
  /** Whether another plan has the same point. */
  readonly isIn: (line: Line) => boolean;
  readonly words: Why;
}

export interface Idea {
  readonly name: string;
  /** From 0 to 1, a guess at how hard it is to think of. */
  readonly subtlety: number;
  /** True of any puzzle with the idea. There are no more of its puzzles than titles. */
  readonly titles: readonly string[];
  /** The ways in which this line has the idea. */
  readonly pointsOf: (state: State, line: Line) => Point[];
}

/** An attack that is less likely to kill is not for the kill. */
const LIKELY_KILL = 0.5;

const who = (id: string): Why[number] => ({ who: id });
const onSame = (attack: Attack) => (line: Line) => line.attack?.target === attack.target;
const kills = ({ options }: State, { attack, dice }: Line): boolean =>
  attack !== null && oddsOf(attack, dice, options).kill >= LIKELY_KILL;

/** Those that the fighter would reach from there, that no friend does, and that will pay again. */
function shrinesWon(state: State, at: Standing): number[] {
  const friends = standing(state, at.side).filter(({ id }) => id !== at.id);
  const held = shrinesReached(state, friends);
  return shrinesWillPay(state) ? shrinesReached(state, [at]).filter((each) => !held.includes(each)) : [];
}

function atShrines(state: State, numbers: readonly number[]): Point {
  const pay = `${numbers.length} Fate`;
  const when = state.round + 1 < state.options.rounds ? "in each round that it stays" : "next round";
  return {
    isIn: ({ end }) => reachesAll(state, end, numbers),
    words: [`It ends in reach of ${shrinesNamed(numbers)}, which no friend holds: ${pay} ${when}.`],
  };
}

function reachesAll(state: State, fighter: Standing, numbers: readonly number[]): boolean {
  const reached = shrinesReached(state, [fighter]);
  return numbers.every((each) => reached.includes(each));
}

/** Why the target could not be attacked without moving, if it could not. */
function whyMove(state: State, { target }: Attack): Why | null {
  const turn = turnIn(state);
  const open = attacksOpen(state, turn);
  const enemy = fighterOf(state, target);
  if (!isStanding(enemy) || open.some((each) => each.target === target)) return null;
  if (!isVisible(state, turn.fighter, enemy)) return ["From where it stood, ", who(target), " was hidden."];
  const [closest] = open;
  return closest
    ? [
        "It may shoot only the closest enemy in sight, and before the move that was ",
        who(closest.target),
        ".",
      ]
    : null;
}

function worthOfKill(state: State, { target, targetMight }: Attack): Why {
  return [who(target), ` has Might ${targetMight}, and a kill is ${state.options.killVp} VP.`];
}

function whatWoundsDo(state: State, { target }: Attack): Why {
  const when = fighterOf(state, target).activated ? "" : ", and it has yet to act this round";
  return ["A wound takes at least half the Might of ", who(target), `${when}.`];
}

const prize = (state: State, line: Line, attack: Attack): Why =>
  kills(state, line) ? worthOfKill(state, attack) : whatWoundsDo(state, attack);

/** Enemies that shoot, and will be activated again. */
function guns(state: State): Standing[] {
  return standing(state, opponent(turnIn(state).fighter.side)).filter(
    ({ profile, activated }) => profile.shoots && !(activated && isLastRound(state)),
  );
}

function aimOf(table: State, gun: Standing): string[] {
  return attacksOpen(table, freshTurn(table, gun, FACES.length)).map(({ target }) => target);
}

function newTarget(state: State, line: Line): Point[] {
  const { attack } = line;
  const why = attack && !attack.melee && whyMove(state, attack);
  return why ? [{ isIn: onSame(attack), words: [...why, " ", ...prize(state, line, attack)] }] : [];
}

function charge(state: State, line: Line): Point[] {
  const { attack } = line;
  if (!attack?.modifiers.some(({ name }) => name === "charge")) return [];
  const hits = `With the charge, each die hits on ${needsLabel(attack.needs)}. `;
  const isIn = (other: Line): boolean => onSame(attack)(other) && other.attack?.melee === true;
  return [{ isIn, words: [hits, ...prize(state, line, attack)] }];
}

function withTheGameEnding(state: State, line: Line): Point[] {
  const [shrine] = shrinesReached(state, [turnIn(state).fighter]);
  if (!isLastRound(state) || shrine === undefined || reachesAll(state, line.end, [shrine])) return [];
  return [...charge(state, line), ...newTarget(state, line)].map(({ isIn, words }) => ({
    isIn,
    words: [`Shrine ${shrine} will never pay again, so leaving it costs nothing. `, ...words],
  }));
}

/** A plan is known by the first that fits it. */
export const IDEAS: readonly Idea[] = [
  {
    name: "fate",
    subtlety: 0.8,
    titles: ["One action short", "Worth the price", "A point well spent", "Tempting Fate", "Pay the toll"],
    pointsOf(state, line) {
      if (!line.spendsFate) return [];
      const actions = count(actionsLeft(turnIn(state).activation), "action");
      const won = shrinesWon(state, line.end);
      const arrives = !reachesAll(state, turnIn(state).fighter, won);
      const gain = arrives ? atShrines(state, won).words : line.attack && prize(state, line, line.attack);
      const words = [`A Fate is ${state.options.fateVp} VP, but ${actions} would not be enough for this. `];
      return gain ? [{ isIn: ({ spendsFate }) => spendsFate, words: [...words, ...gain] }] : [];
    },
  },
  {
    name: "last-round",
    subtlety: 0.6,
    titles: ["The last prayer is said", "Nothing left to guard", "Leave your post", "No tomorrow"],
    pointsOf: withTheGameEnding,
  },
  {
    name: "two-shrines",
    subtlety: 0.3,
    titles: ["A foot in each camp", "Twice blessed", "Middle ground", "Double duty"],
    pointsOf(state, { end }) {
      const numbers = shrinesWon(state, end);
      return numbers.length > 1 ? [atShrines(state, numbers)] : [];
    },
  },
  {
    name: "shrine-and-blow",
    subtlety: 0.4,
    titles: ["Two jobs at once", "Pray and fight", "Why choose?", "Both hands full"],
    pointsOf(state, line) {
      const { attack, end } = line;
      const numbers = shrinesWon(state, end);
      if (!attack || numbers.length === 0 || reachesAll(state, turnIn(state).fighter, numbers)) return [];
      const { isIn, words } = atShrines(state, numbers);
      const both = (other: Line): boolean => isIn(other) && other.attack !== null;
      return [{ isIn: both, words: [...words, " The same move leaves it an attack."] }];
    },
  },
  {
    name: "charge",
    subtlety: 0,
    titles: ["Cold steel", "Pick your fight", "Close the distance", "Into the fray", "Hand to hand"],
    pointsOf: charge,
  },
  {
    name: "kill",
    subtlety: 0.6,
    titles: ["Finish the job", "The weakest link", "Loose ends", "Easy prey", "The parting shot"],
    pointsOf: (state, line) => (kills(state, line) ? newTarget(state, line) : []),
  },
  {
    name: "target",
    subtlety: 0.8,
    titles: [
      "A better mark",
      "A change of view",
      "Choose your enemy",
      "Step, then shoot",
      "Who matters most?",
    ],
    pointsOf: newTarget,
  },
  {
    name: "clear-shot",
    subtlety: 0.3,
    titles: ["A better angle", "Make it count", "Fewer dice, better dice"],
    pointsOf(state, line) {
      const { attack } = line;
      const before = attacksOpen(state, turnIn(state)).find(({ target }) => target === attack?.target);
      if (!attack || attack.melee || !before || before.needs <= attack.needs) return [];
      const isIn = (other: Line): boolean =>
        onSame(attack)(other) && (other.attack?.needs ?? 7) <= attack.needs;
      const words = `From there each die hits on ${needsLabel(attack.needs)}, not ${needsLabel(before.needs)}. `;
      return [{ isIn, words: [words, ...prize(state, line, attack)] }];
    },
  },
  {
    name: "shrine",
    subtlety: 0,
    titles: [
      "A pilgrimage",
      "Think of next round",
      "Ground worth having",
      "The quiet point",
      "Stake a claim",
    ],
    pointsOf(state, { end }) {
      const numbers = shrinesWon(state, end);
      const isNew = numbers.length > 0 && !reachesAll(state, turnIn(state).fighter, numbers);
      return isNew ? [atShrines(state, numbers)] : [];
    },
  },
  {
    name: "hide",
    subtlety: 0.3,
    titles: ["Out of sight", "Heads down", "Now you see me", "Live to tell it", "Discretion"],
    pointsOf(state, { end }) {
      const { fighter } = turnIn(state);
      return guns(state)
        .filter((gun) => aimOf(state, gun).includes(fighter.id) && !isVisible(state, gun, end))
        .map((gun) => ({
          isIn: (line) => !aimOf(line.table, gun).includes(fighter.id),
          words: [...underFire(state, gun, fighter), " Now it can’t see it without moving."],
        }));
    },
  },
  {
    name: "screen",
    subtlety: 1,
    titles: ["Take me instead", "The bodyguard", "Draw their fire"],
    pointsOf(state, { table, end }) {
      const draws = (there: State, gun: Standing): boolean => aimOf(there, gun).join() === end.id;
      return guns(state).flatMap((gun) => {
        const [friend] = standing(state).filter(({ id }) => aimOf(state, gun).join() === id);
        if (!friend || friend.id === end.id || !draws(table, gun)) return [];
        const words = [
          ...underFire(state, gun, friend),
          " Now ",
          who(end.id),
          " is its closest enemy in sight.",
        ];
        return [{ isIn: (line) => draws(line.table, gun), words }];
      });
    },
  },
  {
    name: "fall-back",
    subtlety: 0.8,
    titles: ["After you", "Not the closest", "Safety in numbers", "Someone else’s turn"],
    pointsOf(state, { table }) {
      const { fighter } = turnIn(state);
      const spared = (there: State, gun: Standing): boolean => !aimOf(there, gun).includes(fighter.id);
      return guns(state).flatMap((gun) => {
        const [other] = aimOf(table, gun);
        if (other === undefined || spared(state, gun) || !spared(table, gun)) return [];
        const words = [
          ...underFire(state, gun, fighter),
          " Now its closest enemy in sight is ",
          who(other),
          ".",
        ];
        return [{ isIn: (line) => spared(line.table, gun), words }];
      });
    },
  },
];

/** With a middling action die. */
const USUAL_FACE = 4;

function underFire(state: State, gun: Standing, target: Standing): Why {
  const turn = freshTurn(state, gun, USUAL_FACE);
  const attack = attacksOpen(state, turn).find((each) => each.target === target.id);
  const odds = attack && oddsOf(attack, actionsLeft(turn.activation), state.options);
  const threat =
    odds && (odds.kill >= 0.2 ? `${percent(odds.kill)} to kill` : `${percent(odds.hit)} to wound`);
  const dice = count(actionsLeft(turn.activation), "die", "dice");
  return [who(gun.id), " had a shot at ", who(target.id), threat ? `: with ${dice}, ${threat}.` : "."];
}

export interface Sighting extends Point {
  readonly idea: Idea;
  /** The best of the lines that miss the point, and how far it falls short. */
  readonly next: Line;
  readonly gap: number;
}

/** The first idea of the line's without which every other line is worse by at least so much. */
export function ideaOf(state: State, line: Line, others: readonly Line[], least: number): Sighting | null {
  const bestFirst = others.toSorted((one, other) => other.chance - one.chance);
  for (const idea of IDEAS) {
    for (const point of idea.pointsOf(state, line)) {
      const next = bestFirst.find((other) => !point.isIn(other));
      const gap = next ? line.chance - next.chance : 0;
      if (next && gap >= least) return { ...point, idea, next, gap };
    }
  }
  return null;
}

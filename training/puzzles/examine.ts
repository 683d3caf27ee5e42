import { bestOf, type Why } from "../../src/base/core/bot";
import { FACES, seededRandom } from "../../src/base/core/dice";
import { deepEqual } from "../../src/base/core/equal";
import { must } from "../../src/base/core/result";
import { distance } from "../../src/base/geometry/point";
import { bearing } from "../../src/base/words/bearing";
import { count, inches, percent } from "../../src/base/words/numbers";
import { mightJudge } from "../../src/might/bots/master/master";
import { veteran } from "../../src/might/bots/veteran";
import type { ReadyPuzzle } from "../../src/might/content/puzzles/puzzle";
import { stateIn, type Scene } from "../../src/might/content/puzzles/scene";
import { oddsOf } from "../../src/might/rules/odds";
import type { State } from "../../src/might/rules/state";
import { withRoom } from "./by-hand";
import { ideaOf } from "./ideas";
import { allLines, lineOf, mastersLines, obviousLines, turnIn, type Line } from "./lines";
import { isConfirmed } from "./play-outs";
import { scenesOfGame } from "./scenes";

/** The win chance by which the answer must beat the obvious plans, and all that miss its point. */
const LEAST_GAP = 0.06;
/** A plan counts if it keeps half of the gap, and is this near to the answer. */
const MOST_LEEWAY = 0.08;
/** A steadier hand may gain no more than this on the answer. */
const FINESSE = 0.03;
/** Where one VP moves the win chance by less than this, the game seldom turns on one plan. */
const LEAST_STAKE = 0.045;
/** If more of the plans tried would count, there is little to find. */
const MOST_RIGHT = 0.25;

export interface Candidate {
  readonly game: number;
  readonly at: number;
  readonly scene: Scene;
  readonly idea: string;
  readonly gap: number;
}

const chanceOf = ({ chance }: Line): number => chance;
const best = (lines: readonly Line[]): Line => must(bestOf(lines, chanceOf), "line");

function stakeIn(state: State): number {
  const { side } = turnIn(state).fighter;
  const richer = { ...state, fate: { ...state.fate, [side]: state.fate[side] + 1 } };
  return mightJudge.outlook(richer, side).chance - mightJudge.outlook(state, side).chance;
}

/** A quick look, with Master's few plans standing for all the rest. */
function glanceAt(game: number, at: number, scene: Scene): Candidate | null {
  const state = stateIn(scene);
  const lines = mastersLines(state);
  const answer = must(lines[0], "line");
  // A plan is judged up to its roll, so one that counts on what follows would be only half played.
  if (answer.kept > 0) return null;
  const obvious = obviousLines(state);
  const lead = answer.chance - best(obvious).chance;
  const found = lead >= LEAST_GAP ? ideaOf(state, answer, [...lines, ...obvious], LEAST_GAP) : null;
  return found && { game, at, scene, idea: found.idea.name, gap: Math.min(lead, found.gap) };
}

export function candidatesIn(game: number): Candidate[] {
  return scenesOfGame(game).flatMap(({ at, scene }) => {
    const isClose = scene.round > 1 && stakeIn(stateIn(scene)) >= LEAST_STAKE;
    const found = isClose ? glanceAt(game, at, scene) : null;
    if (!found) return [];
    // Fate seldom repays itself, except where a good plan is just out of reach.
    const poorer = FACES.filter((face) => face < scene.face).map((face) =>
      glanceAt(game, at, { ...scene, face }),
    );
    return [found, ...poorer.flatMap((each) => (each?.idea === "fate" ? each : []))];
  });
}

function deedOf(state: State, { commands, moves, end, attack, dice, defends }: Line): Why {
  const raises = commands.filter(({ kind }) => kind === "raise").length;
  const paying = raises > 0 ? `spends ${raises} Fate on its action die, then ` : "";
  const start = [{ who: end.id }, ` ${paying}`];
  const from = turnIn(state).fighter.at;
  const going = `moves ${inches(distance(from, end.at))} ${bearing(from, end.at)}`;
  if (!attack) return [...start, moves ? `${going}${defends ? " and defends" : ""}.` : "defends."];
  const { hit, kill } = oddsOf(attack, dice, state.options);
  const odds = kill >= 0.2 ? `${percent(kill)} to kill` : `${percent(hit)} to wound`;
  const verb = attack.melee ? (moves ? "charges" : "strikes") : moves ? `${going} and shoots` : "shoots";
  return [...start, `${verb} `, { who: attack.target }, ` with ${count(dice, "die", "dice")}: ${odds}.`];
}

export interface Found extends Omit<ReadyPuzzle, "title"> {
  /** Greater if its idea is subtle, if Veteran misses it, and if few plans would count. */
  readonly hardness: number;
}

/** The puzzle, or why the candidate makes none. */
export function examine({ game, at, scene, idea }: Candidate): Found | string {
  const state = stateIn(scene);
  const masters = mastersLines(state).map(({ commands }) => lineOf(state, commands));
  const chosen = must(masters[0], "line");
  const lines = [...masters, ...allLines(state)];
  const obvious = best(obviousLines(state));
  const point = ideaOf(state, chosen, [...lines, obvious], LEAST_GAP);
  if (point?.idea.name !== idea) return "another plan is nearly as good";

  const roomy = withRoom(state, chosen, point.isIn);
  const told = roomy && ideaOf(state, roomy.line, [...lines, obvious], LEAST_GAP);
  if (!roomy || told?.idea.name !== idea) return "it needs too steady a hand";
  const answer = roomy.line;
  const gap = Math.min(told.gap, answer.chance - obvious.chance);
  if (gap < LEAST_GAP) return "the obvious plan is nearly as good";
  const passMark = answer.chance - Math.min(MOST_LEEWAY, gap / 2);
  if (roomy.worst < passMark) return "a slip of the hand would fail";
  if (best(lines).chance > answer.chance + FINESSE) return "a steadier hand would do much better";
  const share = lines.filter(({ chance }) => chance >= passMark).length / lines.length;
  if (share > MOST_RIGHT) return "too many plans would count";
  const rivals = { obvious: obvious.commands, next: told.next.commands };
  const distinct = deepEqual(rivals.obvious, rivals.next) ? [rivals.next] : [rivals.next, rivals.obvious];
  if (!isConfirmed(scene, answer.commands, distinct, game + at)) return "play-outs don't confirm it";

  const veterans = lineOf(state, veteran(state, answer.end.side, seededRandom(0)).commands);
  return {
    id: `${game.toString(36)}-${at}-${scene.face}`,
    idea,
    scene,
    answer: answer.commands,
    leeway: Math.round((answer.chance - passMark) * 1000) / 1000,
    reason: [...deedOf(state, answer), " ", ...told.words],
    rivals,
    hardness: told.idea.subtlety + Number(veterans.chance < passMark) / 2 - 4 * share,
  };
}

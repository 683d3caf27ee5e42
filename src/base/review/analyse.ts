import { sumBy } from "es-toolkit";
import { must } from "../core/result";
import { perSide } from "../core/side";
import { stateOf, type Match } from "../match/match";
import { accountInWords } from "../words/review/account";
import type { Analysis, Causes, Stop, Swing } from "./analysis";
import type { Coach } from "./coach";
import { graphOf, isPlayed, viewerFor } from "./graph";
import { decisionsIn, withMistake } from "./mistakes";
import { totalCost } from "./shortfall";
import { stateAt, type Coached } from "./turns";

const NO_LOSS = { A: 0, B: 0 };

/** For side A, of the rolls among these commands: the fair ones, and those that were loaded. */
function luckIn<G extends Coached>(
  coach: Coach<G>,
  match: Match<G>,
  from: number,
  to: number,
): { fair: number; loaded: number } {
  const { game } = coach;
  const luck = { fair: 0, loaded: 0 };
  for (let at = from; at < to; at++) {
    const { entry, state } = must(match.moments[at], "moment");
    if (entry.faces.length === 0) continue;
    const side = game.pending(stateAt(match, at)).side ?? "A";
    const viewer = viewerFor(coach, match, side);
    const [before, after] = [game.view(stateAt(match, at), viewer), game.view(state, viewer)];
    const gain = coach.luckOf({ before, command: entry.command, faces: entry.faces, after, side });
    luck[entry.loaded ? "loaded" : "fair"] += side === "A" ? gain : -gain;
  }
  return luck;
}

/** What the dice leave over is put down to the play only as far as faults were found to account for it. */
function causesOf(stops: readonly Stop[], swings: readonly Swing[], loaded: number, faults: number): Causes {
  const total = (of: (swing: Swing) => number, where: (stop: Stop) => boolean): number =>
    sumBy(swings, (swing, index) => (where(must(stops[index], "stop")) ? of(swing) : 0));
  const isSetUp = ({ kind }: Stop): boolean => kind === "set-up";
  const isBattle = (stop: Stop): boolean => isPlayed(stop) && !isSetUp(stop);
  const changeOf = ({ change }: Swing): number => change;
  const rest = total(({ decision }) => decision, isBattle);
  const play = rest * faults > 0 ? Math.sign(rest) * Math.min(Math.abs(rest), Math.abs(faults)) : 0;
  return {
    matchUp: must(stops[0], "stop").chance - 0.5,
    setUp: total(changeOf, isSetUp),
    dice: total(({ dice }) => dice, isBattle) - loaded,
    play,
    unexplained: rest - play,
    other: total(changeOf, (stop) => !isPlayed(stop)) + loaded,
  };
}

/** First the graph, then with one more swing each time, and last with the account. */
export function* analysing<G extends Coached>(
  coach: Coach<G>,
  match: Match<G>,
): Generator<Analysis<G>, void> {
  const graph = graphOf(coach, match);
  const { stops } = graph;
  const end = stateOf(match);
  const withheld = coach.game.hasSecrets(end);
  let found: Analysis<G> = {
    ...graph,
    swings: [],
    loss: NO_LOSS,
    mistakes: { A: [], B: [] },
    withheld,
    account: null,
  };
  yield found;

  let [loaded, faults] = [0, 0];
  for (const [index, next] of stops.slice(1).entries()) {
    const stop = must(stops[index], "stop");
    const decisions = decisionsIn(coach, match, stop.at, next.at);
    const own = perSide((side) => decisions.filter(([play]) => play?.side === side));
    const loss = perSide((side) => totalCost(own[side].flat()).chance);
    const luck = luckIn(coach, match, stop.at, next.at);
    if (stop.kind !== "set-up") {
      loaded += luck.loaded;
      faults += loss.B - loss.A;
    }
    const [change, dice] = [next.chance - stop.chance, luck.fair + luck.loaded];
    const decision = isPlayed(stop) ? change - dice : 0;
    const before = found;
    found = {
      ...before,
      swings: [...before.swings, { change, dice, decision, loss: withheld ? NO_LOSS : loss }],
      loss: perSide((side) => before.loss[side] + loss[side]),
      mistakes: perSide((side) =>
        withheld
          ? []
          : own[side].reduce((worst, each) => withMistake(coach, worst, each), before.mistakes[side]),
      ),
    };
    yield found;
  }

  const causes = causesOf(stops, found.swings, loaded, faults);
  const words = accountInWords({
    sides: end,
    causes,
    faults,
    winner: coach.winner(end),
    begun: stops.some(({ round }) => round > 0),
    prepared: match.record.opening.state.round > 0,
    concededAt: stops.find(({ kind }) => kind === "concession")?.chance ?? null,
    secrets: withheld,
  });
  yield { ...found, account: { causes, words } };
}

export function analyse<G extends Coached>(coach: Coach<G>, match: Match<G>): Analysis<G> {
  let last: Analysis<G> | undefined;
  for (last of analysing(coach, match));
  return must(last, "analysis");
}

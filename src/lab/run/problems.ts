import { plain } from "../../base/words/phrase";
import { shownName } from "../../base/words/shown-name";
import { setupRefusals as gridRefusals } from "../../grid/rules/start";
import { explainSetup as explainGridSetup } from "../../grid/words/refusals";
import { profileOf, radiusOf } from "../../might/rules/classes";
import { picksAllowed } from "../../might/rules/mission-picks";
import { isPromisedRoom } from "../../might/rules/room";
import { openingState, setupRefusals } from "../../might/rules/start";
import { missingClasses } from "../../might/rules/warband";
import { explainSetup } from "../../might/words/set-up-refusals";
import {
  EXPERIMENT_BOUNDS,
  type Experiment,
  type GridMatchUp,
  type MightMatchUp,
} from "../content/experiment";
import { fixturesOf, gamesEach, seriesOf } from "./experiment";
import { gridSetup, mightSetup, scoresBots, seatingOf } from "./game/series";

function mightProblems(matchUp: MightMatchUp, seed: number): string[] {
  const { battlefields, options, armies, missions } = matchUp;
  const choices = typeof battlefields === "string" ? [battlefields] : battlefields.map((each) => [each]);
  const setups = choices.map((choice) => mightSetup({ ...matchUp, battlefields: choice }, seed));
  if (!setups[0]) return ["Pick at least one battlefield."];
  const problems = setups.flatMap((setup) =>
    setupRefusals(setup).flatMap((refusal) => {
      const where = refusal.code === "bad-terrain" ? `${shownName(setup.battlefield.name)}: ` : "";
      return explainSetup(refusal, setup).map(({ phrase }) => where + plain(phrase));
    }),
  );
  // No table can be laid for a class that the rules lack.
  if (options.missions === "none" || armies.some((army) => missingClasses(army, options).length > 0))
    return problems;
  const { least, most } = picksAllowed(openingState(setups[0]));
  const allowed = least === most ? least : `${least} to ${most}`;
  for (const which of [0, 1] as const) {
    const { length } = missions[which];
    if (length > 0 && (length < least || length > most || new Set(missions[which]).size < length))
      problems.push(
        `${shownName(armies[which].name)}: pick ${allowed} different missions, or leave them to the computer.`,
      );
  }
  return problems;
}

function gridProblems(matchUp: GridMatchUp, seed: number): string[] {
  if (matchUp.maps.length === 0) return ["Pick at least one map."];
  return matchUp.maps.flatMap((map) =>
    [{ A: 0, B: 1 } as const, { A: 1, B: 0 } as const].flatMap((seats) => {
      const setup = gridSetup({ ...matchUp, maps: [map] }, seed, seats);
      return gridRefusals(setup).flatMap((refusal) => {
        const where =
          refusal.code === "bad-map" || refusal.code === "too-large-to-deploy"
            ? `${shownName(map.name)}: `
            : "";
        return explainGridSetup(refusal, setup).map(({ phrase }) => where + plain(phrase));
      });
    }),
  );
}

function outOfBounds(what: string, value: number, bounds: keyof typeof EXPERIMENT_BOUNDS): string[] {
  const { least, most } = EXPERIMENT_BOUNDS[bounds];
  if (Number.isInteger(value) && value >= least && value <= most) return [];
  return [`${what} must be a whole number from ${least} to ${most}.`];
}

function designProblems(experiment: Experiment): string[] {
  const { matchUp } = experiment;
  if (experiment.kind === "what-if") {
    const { changed } = experiment;
    if (changed.game !== matchUp.game) return ["Both halves of a what-if must be of the same game."];
    if (scoresBots(changed) !== scoresBots(matchUp))
      return ["A what-if compares like with like: use matching bots in both halves, or in neither."];
  }
  if (experiment.kind === "round-robin") {
    const { kind, list } = experiment.entrants;
    const { least, most } = EXPERIMENT_BOUNDS.entrants;
    if (list.length < least || list.length > most)
      return [`Pick from ${least} to ${most} ${kind} for a round robin.`];
    if (fixturesOf(experiment).some(({ legs }) => legs.length === 0))
      return [`The ${matchUp.game === "might" ? "Might" : "grid"} game has no ${kind}.`];
  }
  return [];
}

/** Every reason why the experiment can't be run, each as a sentence. */
export function problemsOf(experiment: Experiment): string[] {
  const basics = [
    ...outOfBounds("The number of games", experiment.games, "games"),
    ...outOfBounds("The seed", experiment.seed, "seed"),
    ...designProblems(experiment),
  ];
  if (basics.length > 0) return basics;
  const problems = seriesOf(experiment).flatMap((series) =>
    series.game === "might" ? mightProblems(series, series.seed) : gridProblems(series, series.seed),
  );
  return [...new Set(problems)];
}

function mayLackRoom({ armies, options }: MightMatchUp): boolean {
  return armies.some(({ fighters }) => {
    const profiles = fighters.flatMap((each) => profileOf(options, each.class) ?? []);
    return !isPromisedRoom(
      profiles.map((profile) => radiusOf({ profile })),
      options,
    );
  });
}

/**
 * Whether a warband can't deploy on one of the battlefields that will be generated, among the first `most` pairs of
 * each series. Too slow to ask at every keystroke.
 */
export function deploymentProblem(experiment: Experiment, most = Infinity): string | null {
  const pairs = Math.min(most, gamesEach(experiment) / 2);
  for (const series of seriesOf(experiment)) {
    if (series.game !== "might" || typeof series.battlefields !== "string" || !mayLackRoom(series)) continue;
    for (let pair = 0; pair < pairs; pair++) {
      const setup = mightSetup(series, seatingOf(series, 2 * pair).seed);
      const [said] = setupRefusals(setup).flatMap((refusal) => explainSetup(refusal, setup));
      if (said) return `On the battlefield of game ${2 * pair + 1}, ${plain(said.phrase)}`;
    }
  }
  return null;
}

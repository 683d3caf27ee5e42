import { chunk, minBy, sortBy } from "es-toolkit";
import { must, ok, refuse, type Result } from "../../../../base/core/result";
import type { Sweep, SweepQuestion, SweptPoint } from "../../../content/sweep";
import { deploymentProblem } from "../../problems";
import { advantageOf, seedsOf, type Pair, type PlayAll, type Searching } from "../search";
import { experimentAt, settingsOf, type Setting } from "./settings";

/** Every value gains so many pairs at a time, so that the whole chart sharpens together. */
const ROUND = 5;

export function sweepBudget(question: SweepQuestion): number {
  return (settingsOf(question, 0).legal.length + 1) * question.games;
}

/** Unlike `playTrials`, a game that can't be played costs only its own value. */
async function playEach(
  play: PlayAll,
  settings: readonly Setting[],
  seed: number,
  [from, to]: readonly [number, number],
): Promise<Result<Pair[], string>[]> {
  const each = 2 * (to - from);
  const tasks = settings.flatMap(({ matchUp }) => {
    const series = { ...matchUp, seed };
    return Array.from({ length: each }, (_, n) => ({ series, index: 2 * from + n }));
  });
  return chunk(await play(tasks), each).map((digests, n) => {
    const fault = digests.find((digest) => digest.fault)?.fault;
    if (!fault)
      return ok(
        chunk(
          digests.flatMap((digest) => (digest.fault ? [] : [digest])),
          2,
        ),
      );
    const cramped = deploymentProblem(experimentAt(must(settings[n], "setting"), 2 * to, seed));
    return refuse(cramped ?? `A game could not be finished (${fault.detail}).`);
  });
}

/** By the margin, which is finer than the score. It is measured against its own spread, since a number may scale the VP. */
function evenestOf(points: readonly SweptPoint[]): SweptPoint {
  const lean = ({ result: { margin } }: SweptPoint): number =>
    Math.abs(margin.value) / (margin.interval[1] - margin.interval[0]);
  return must(minBy(points, lean), "point");
}

/** Throws if no value can be played. */
export async function sweep(
  question: SweepQuestion,
  { seed, play, stage }: Searching,
  show: (soFar: Sweep) => void,
): Promise<Sweep> {
  const { legal, leftOut } = settingsOf(question, seed);
  const played = new Map(legal.map((setting): [Setting, Pair[]] => [setting, []]));
  const pairs = question.games / 2;

  function charted(games: number): Sweep {
    if (played.size === 0) throw new Error(`no value could be played. ${leftOut[0]?.cause ?? ""}`);
    const points = [...played].map(([{ at, mended }, own]) => ({ at, mended, result: advantageOf(own) }));
    return { points, games, leftOut: sortBy(leftOut, ["at"]), evenest: null };
  }

  stage("Playing every value");
  for (let from = 0; from < pairs; from += ROUND) {
    const [settings, to] = [[...played.keys()], Math.min(pairs, from + ROUND)];
    for (const [n, outcome] of (await playEach(play, settings, seed, [from, to])).entries()) {
      const setting = must(settings[n], "setting");
      if (outcome.ok) played.get(setting)?.push(...outcome.value);
      else {
        played.delete(setting);
        leftOut.push({ at: setting.at, cause: outcome.refusal });
      }
    }
    show(charted(2 * to));
  }

  stage("Checking the most even on fresh seeds");
  const chart = charted(question.games);
  const { at } = evenestOf(chart.points);
  const evenest = legal.filter((setting) => setting.at === at);
  const [check] = await playEach(play, evenest, seedsOf(seed).fresh, [0, pairs]);
  return { ...chart, evenest: { at, fresh: check?.ok ? advantageOf(check.value) : null } };
}

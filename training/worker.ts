// Each thread keeps the games that it played, and learns from those alone.
import { workerData } from "node:worker_threads";
import { seededRandom } from "../src/base/core/dice";
import { layoutOf, networkWith } from "../src/base/learning/network";
import { answerTasks } from "../src/cli/pool";
import { courseNamed } from "./courses";
import type { Episode } from "./episode";
import { learnerOf, type Lesson } from "./learner";

export type Task =
  | {
      readonly kind: "play";
      readonly weights: Float64Array;
      readonly plays: boolean;
      readonly seed: number;
      readonly games: number;
      readonly setUps: number;
    }
  | ({ readonly kind: "learn"; readonly seed: number } & Lesson);

const course = courseNamed(workerData as string);
const layout = layoutOf(course.shape);
const episodes: Episode[] = [];
let positions = 0;
let learn: ((lesson: Lesson) => Float64Array) | undefined;

answerTasks((task: Task) => {
  if (task.kind === "learn") return (learn ??= learnerOf(layout, episodes, seededRandom(task.seed)))(task);
  const network = networkWith(layout, task.weights);
  for (let n = 0; n < task.games + task.setUps; n++) {
    const episode = course.play({
      network,
      plays: task.plays,
      seed: (task.seed + n) >>> 0,
      whole: n < task.games,
    });
    episodes.push(episode);
    positions += episode.samples.length;
    while (positions > course.memory) positions -= episodes.shift()?.samples.length ?? 0;
  }
  return positions;
});

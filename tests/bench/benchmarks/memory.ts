import { runInPool } from "../../../src/cli/pool";
import { bundledWorker } from "../games/bundle";
import type { Figures } from "../run";

/** Each batch gets a fresh thread, so that what the first leaves behind doesn't count against the second. */
export default async function memory(): Promise<Figures> {
  const script = await bundledWorker();
  const held = async (games: number): Promise<number> => {
    let bytes = NaN;
    await runInPool({ script, data: { job: "memory", games }, tasks: 1, workers: 1 }, (answer) => {
      bytes = answer as number;
    });
    return bytes / 1e6;
  };
  const megabytes1000 = await held(1000);
  const megabytes10000 = await held(10_000);
  return { megabytes1000, megabytes10000, ratio: megabytes10000 / megabytes1000 };
}

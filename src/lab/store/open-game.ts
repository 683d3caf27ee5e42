import { must } from "../../base/core/result";
import { gameNamedIn, openRecord, type GameRecords } from "../../base/files/record";
import { distinctName } from "../../base/words/distinct-name";
import type { Named } from "../../base/words/sides";
import { gridRecords } from "../../grid/records";
import { mightRecords } from "../../might/records";
import { importRecord } from "../../shared/library/games";
import { gameNames, nameGame } from "../../shared/storage/names";
import type { Experiment } from "../content/experiment";
import { seriesOf, type GameNumber } from "../run/experiment";
import { contenderNames, IN_FULL } from "../words/names";
import { startLabWorker } from "./client";

/**
 * Plays the game again, keeps it with the saved games (once, however often it is opened), and gives its id.
 * Never settles if it is called off during the game.
 */
export async function saveLabGame(
  experiment: Experiment,
  game: GameNumber,
  signal: AbortSignal,
): Promise<string> {
  const series = must(seriesOf(experiment)[game.series], "series");
  const worker = startLabWorker(experiment);
  signal.addEventListener("abort", () => worker.terminate());
  try {
    const record = await worker.replay(game, `lab-${experiment.seed}-${game.series + 1}-${game.index + 1}`);
    const name = `Lab game ${game.index + 1}: ${contenderNames(series, IN_FULL).join(" against ")}`;
    const { schemas } = gameNamedIn<GameRecords<Named>>(
      record,
      [mightRecords, gridRecords],
      (each) => each.game.id,
    );
    const { id, arrival } = await importRecord(record, Date.now(), (data) => openRecord(schemas, data));
    // Another run's game of this number may be between armies of the same names.
    if (arrival !== "present") await nameGame(id, distinctName(name, await gameNames()));
    return id;
  } finally {
    worker.terminate();
  }
}

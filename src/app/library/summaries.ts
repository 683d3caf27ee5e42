// Summaries for the games that have none: those of the first release, and any saved before their summariser came.
import { withHeader } from "../../base/files/format";
import { RECORD_FORMAT, recordBody } from "../../base/files/record";
import { openMatch } from "../../base/match/match";
import type { AnyMatch } from "../../shared/library/games";
import { summaryOf } from "../../shared/library/summary";
import { unsavedGame } from "../../shared/storage/game-writer";
import { loadRecord } from "../../shared/storage/records";
import { asSummary, storeSummary, type Summary } from "../../shared/storage/summaries";
import { gameOf } from "../games";
import { loadSummariser, notLoaded, openAnyRecord, type SavedGame } from "./games";

/** Those that could not be stored, or that hold only for this page. */
const unstored = new Map<string, { readonly savedAt: number; readonly summary: Summary }>();

/** What this page knows of a game better than storage does. */
export function heldSummary({ id, savedAt }: SavedGame): Summary | null {
  const held = unstored.get(id);
  return unsavedGame(id)?.summary ?? (held?.savedAt === savedAt ? held.summary : null);
}

/** Checking a game costs many times more than reading it, so only one that can't be read is checked, to say why. */
async function summariseRecord(data: unknown): Promise<Summary | null> {
  const [records, summariser] = await Promise.all([
    gameOf(data)
      .records()
      .catch(() => null),
    loadSummariser(data),
  ]);
  if (!records || !summariser) return null;
  try {
    const body = recordBody(records.schemas, data);
    const summary = body.ok && asSummary(summaryOf(openMatch(body.value as unknown as AnyMatch["record"])));
    if (summary) return summary;
  } catch {
    // The check finds the cause.
  }
  const match = await openAnyRecord(data);
  return {
    stage: "refused",
    message: match.ok ? "This game could not be summarised." : match.refusal.message,
  };
}

/** Makes and keeps a game's summary. Rejects if the game can't be read. */
export async function summarise({ id, savedAt }: SavedGame): Promise<Summary> {
  const unsaved = unsavedGame(id);
  const made = await summariseRecord(
    unsaved ? withHeader(RECORD_FORMAT, { ...unsaved.record }) : await loadRecord(id),
  );
  const summary = made ?? { stage: "refused", message: notLoaded().refusal.message };
  const stored =
    made &&
    !unsaved &&
    (await storeSummary(id, made, savedAt).then(
      () => true,
      () => false,
    ));
  if (!stored) unstored.set(id, { savedAt, summary });
  return summary;
}

// The one route by which picked and dropped files come in, on any screen.
import { ok, type Result } from "../../base/core/result";
import { problem, type Problem } from "../../base/files/problem";
import type { ListRequest } from "../../shared/editors/import/queue";
import { bytesOf } from "../../shared/storage/upload";
import { SHELVES } from "../games";
import { refreshGames } from "./game-list";
import { importFile, type FileReport } from "./import";
import { useOpening } from "./opening";

export interface Opened {
  /** Of our own files, which are taken in at once, and of any that can't be read. */
  readonly reports: readonly FileReport[];
  /** These wait for their previews. */
  readonly lists: readonly ListRequest[];
}

/** The kind of list whose reader understands most of the file. `likely` wins a tie, or if none reads a whole entry. */
async function kindOf(file: File, likely: string | undefined): Promise<Result<string, Problem>> {
  const bytes = await bytesOf(file);
  if (!bytes.ok) return bytes;
  const fits = await Promise.all(
    SHELVES.flatMap(({ kind, lists }) =>
      lists ? [lists.fit(bytes.value).then((fit) => ({ kind, fit }))] : [],
    ),
  );
  const readable = fits.flatMap(({ kind, fit }) => (fit.ok ? [{ kind, fit: fit.value }] : []));
  const most = Math.max(...readable.map(({ fit }) => fit));
  const best = readable.filter(({ fit }) => fit === most);
  const chosen =
    (most < 1 ? readable : best).find(({ kind }) => kind === likely) ?? (most > 0 ? best[0] : undefined);
  if (chosen) return ok(chosen.kind);
  const refusals = fits.flatMap(({ fit }) => (fit.ok ? [] : fit.refusal.problems.slice(0, 1)));
  const [cause] = refusals;
  if (!cause)
    return problem("wrong-kind", "It is not a file from Might & Fate, and no list was found in it.");
  return problem("wrong-kind", cause.line === null ? cause.message : `Line ${cause.line}: ${cause.message}`);
}

/** `likely` is the kind of item that the screen is about. */
export async function openFiles(files: readonly File[], likely?: string): Promise<Opened> {
  const reports: FileReport[] = [];
  const lists: ListRequest[] = [];
  const say = (progress: string | null): void => useOpening.setState({ progress });
  try {
    for (const file of files) {
      say("Reading the file…");
      const report = await importFile(file, (done, total) => say(`Restoring ${done} of ${total}…`));
      // What is none of our files may yet be a spreadsheet or a typed list.
      const kind = !report.ok && report.refusal.code === "wrong-kind" ? await kindOf(file, likely) : null;
      if (kind?.ok) lists.push({ kind: kind.value, file });
      else reports.push({ file: file.name, report: kind ?? report });
    }
  } finally {
    say(null);
  }
  if (reports.length > 0) refreshGames();
  return { reports, lists };
}

/** The library's tab that shows what was taken in: empty if it is not one item, and null if nothing was. */
export function tabFor(reports: readonly FileReport[]): string | null {
  const tabs = new Set(reports.flatMap(({ report }) => (report.ok ? [report.value.tab ?? ""] : [])));
  return tabs.size > 1 ? "" : ([...tabs][0] ?? null);
}

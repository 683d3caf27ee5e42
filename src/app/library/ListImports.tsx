import { useEffect, type ReactNode } from "react";
import { useLocation } from "wouter";
import { importLists, useListQueue } from "../../shared/editors/import/queue";
import { SHELVES } from "../games";
import { openFiles } from "./open-files";
import { showReports, useOpening } from "./opening";

const READERS = SHELVES.filter(({ lists }) => lists);

/** The dialog of each list that waits to be imported, one after another. */
export function ListImports(): ReactNode {
  const [, navigate] = useLocation();
  const { requests, at } = useListQueue();
  const progress = useOpening((state) => state.progress);
  useEffect(() => {
    // Back leaves the screen, and so its dialog.
    const leave = (): void => importLists([]);
    window.addEventListener("popstate", leave);
    return () => window.removeEventListener("popstate", leave);
  }, []);
  const request = requests[at];
  const shelf = READERS.find(({ kind }) => kind === request?.kind);
  if (!request || !shelf?.lists) return null;
  const { kind, file, onSaved } = request;
  const { tab, Editor } = shelf;
  const next = (): void => useListQueue.setState({ at: at + 1 });

  function saved(ids: readonly string[]): void {
    next();
    if (onSaved) onSaved(ids);
    else navigate(Editor && requests.length === 1 ? `/${kind}/${ids[0] ?? ""}` : `/library/${tab}`);
  }

  async function take(files: readonly File[]): Promise<void> {
    const { reports, lists } = await openFiles(files, kind);
    showReports(reports);
    if (lists.length === 0) return;
    const added = lists.map((list) => (list.kind === kind ? { ...list, onSaved } : list));
    importLists([...added, ...requests.slice(at + 1)]);
  }

  return (
    <shelf.lists.Import
      key={request.id}
      file={file}
      hasNext={at + 1 < requests.length}
      onFiles={(files) => void take(files)}
      onSaved={saved}
      onClose={next}
    >
      {progress !== null && <p role="status">{progress}</p>}
      {requests.length > 1 && (
        <p className="muted">
          File {at + 1} of {requests.length}
        </p>
      )}
      {file && (
        <select
          aria-label="Shelf to import to"
          value={kind}
          onChange={({ target }) =>
            useListQueue.setState({
              requests: requests.with(at, { id: request.id, kind: target.value, file }),
            })
          }
        >
          {READERS.map(({ kind, title }) => (
            <option key={kind} value={kind}>
              {title}
            </option>
          ))}
        </select>
      )}
    </shelf.lists.Import>
  );
}

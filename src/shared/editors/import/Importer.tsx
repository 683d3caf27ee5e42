import { ArrowDown, FolderOpen } from "lucide-react";
import { useMemo, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { count } from "../../../base/words/numbers";
import { shownTitle } from "../../../base/words/shown-name";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { FilePicker } from "../../kit/FilePicker";
import { REPEATS } from "../../kit/presses";
import { carried } from "./corrections";
import { DropZone } from "./DropZone";
import styles from "./Import.module.css";
import type { ImportProps, ListKind } from "./kind";
import { Lines, LINES_A_PAGE, type View } from "./Lines";
import { NameBox, Tally } from "./ListPreview";
import { Remarks } from "./Remarks";
import { needsLook, reviewOf } from "./review";
import { SourceBox } from "./SourceBox";
import { useReading } from "./useReading";
import { useWork } from "./useWork";

/** Shows what a reader made of a pasted list or a file, line by line, to be corrected before it is saved. */
export function Importer<Entry, Value>(
  props: ImportProps & { readonly kind: ListKind<Entry, Value> },
): ReactNode {
  const { kind, file, hasNext, onFiles, onSaved, onClose, children } = props;
  const { work, change, forget } = useWork<Entry>(kind.title, file);
  const { outcome, stale } = useReading(file ?? (work.text.trim() === "" ? null : work.text), kind.read);
  const draft = outcome?.ok ? outcome.value : null;
  const corrections = useMemo(() => carried(work.corrections, draft?.lines ?? []), [work.corrections, draft]);
  const review = useMemo(
    () => draft && reviewOf(draft, corrections, kind.flawIn),
    [draft, corrections, kind],
  );
  const standing = useMemo(() => review && kind.standing(review.value), [review, kind]);
  const [view, setView] = useState<View>({ page: 0, open: null });
  const [saving, setSaving] = useState(false);
  const region = useRef<HTMLElement>(null);
  const visited = useRef(-1);

  const lines = review?.lines ?? [];
  const marked = lines.flatMap((line, index) => (needsLook(line) ? [index] : []));
  const leftOut = lines.flatMap(({ problems }) => problems).length;
  const refusals = outcome?.ok === false ? outcome.refusal.problems : (review?.problems ?? []);
  const isUsable = review !== null && refusals.length === 0;

  function correct(index: number, entries: readonly Entry[] | null): void {
    const next = new Map(corrections);
    if (entries) next.set(index, entries);
    else next.delete(index);
    change({ corrections: { lines: draft?.lines ?? [], entries: next } });
  }

  function visitNext(): void {
    const index = marked.find((each) => each > visited.current) ?? marked[0] ?? 0;
    visited.current = index;
    flushSync(() => setView({ page: Math.floor(index / LINES_A_PAGE), open: null }));
    const opener = region.current?.querySelector<HTMLElement>(
      `[data-line="${lines[index]?.line.number ?? 0}"]`,
    );
    opener?.focus({ preventScroll: true });
    opener?.closest("li")?.scrollIntoView({ block: "center" });
  }

  async function save(): Promise<void> {
    if (!review) return;
    setSaving(true);
    const ids = await kind.save(review.value, work.name);
    forget();
    onSaved(ids);
  }

  return (
    <DropZone onFiles={onFiles}>
      <Dialog title={kind.title} className={styles.importer} onClose={onClose}>
        <div className={styles.columns} data-file={file !== undefined}>
          {!file && (
            <SourceBox
              text={work.text}
              example={kind.example.join("\n")}
              onText={(text) => {
                change({ text });
                setView({ ...view, open: null });
              }}
              onFiles={onFiles}
            />
          )}
          <section
            ref={region}
            className={styles.outcome}
            aria-label="What was understood"
            aria-busy={stale}
            tabIndex={0}
          >
            <header>
              <p role="status">
                <span className="eyebrow">
                  {draft && `Read as ${draft.kind}`}
                  {outcome?.ok === false && "Not read, so nothing is imported"}
                  {!outcome && (stale ? "Reading…" : "What you can import")}
                </span>
                {file && <strong> {shownTitle(file.name)}</strong>}
              </p>
              {children}
              {review && kind.naming && (
                <NameBox
                  label={kind.naming.label}
                  own={kind.naming.nameOf(review.value)}
                  name={work.name}
                  onName={(name) => change({ name })}
                />
              )}
            </header>
            {!outcome && !file && (
              <>
                {kind.help.map((text) => (
                  <p key={text}>{text}</p>
                ))}
                <p className="muted">
                  You will see what was made of each line, and can correct it, before anything is saved.
                </p>
              </>
            )}
            {review && lines.length === 0 && kind.showWhole(review.value)}
            {lines.length > 0 && (
              <Lines kind={kind} lines={lines} view={view} onView={setView} onCorrect={correct} />
            )}
            {/* Below the lines, which must not move under the pointer as these come and go. */}
            <Remarks
              title="To put right"
              tone="bad"
              remarks={refusals.map(({ line, message }) => ({ line, text: message }))}
            />
            {isUsable && (
              <Remarks
                title="It can be saved as a draft"
                tone="warn"
                remarks={(standing?.flaws ?? []).map((text) => ({ line: null, text }))}
              />
            )}
            <Remarks
              title="Notes"
              tone="strong"
              remarks={(review?.notes ?? []).map((text) => ({ line: null, text }))}
            />
          </section>
        </div>
        <footer className={styles.footer}>
          <div aria-live="polite">
            {standing && isUsable && <Tally standing={standing} />}
            {review && (
              <p className={styles.reason} data-tone={isUsable ? "warn" : "bad"}>
                {refusals[0]?.message ?? standing?.flaws[0] ?? review.notes[0]}
              </p>
            )}
          </div>
          {marked.length > 0 && (
            <Button
              className={styles.next}
              data-tone={leftOut > 0 ? "bad" : "warn"}
              {...REPEATS}
              onClick={visitNext}
            >
              <ArrowDown /> {count(marked.length, "line")} to check
            </Button>
          )}
          {file && !hasNext && (
            <FilePicker look="quiet" onFiles={onFiles}>
              <FolderOpen /> Choose files
            </FilePicker>
          )}
          <Button onClick={onClose}>{hasNext ? "Skip this file" : "Cancel"}</Button>
          <Button look="primary" disabled={!isUsable || stale || saving} onClick={() => void save()}>
            {leftOut > 0 && isUsable
              ? `Save without ${count(leftOut, "unread entry", "unread entries")}`
              : "Save to the library"}
          </Button>
        </footer>
      </Dialog>
    </DropZone>
  );
}

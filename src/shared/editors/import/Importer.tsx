import { FolderOpen } from "lucide-react";
import { useEffect, useRef, useState, type DragEvent, type ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { shownTitle } from "../../../base/words/shown-name";
import { Button } from "../../kit/Button";
import { Dialog, DialogButtons } from "../../kit/Dialog";
import styles from "./Import.module.css";
import { Remarks } from "./Remarks";
import { useReading, type Reader, type Understood } from "./useReading";

interface Props<R> {
  readonly title: string;
  /** What can be read, shown until something is. */
  readonly help: ReactNode;
  readonly example: string;
  readonly file?: File | null | undefined;
  /** Must be the same function on every render. */
  readonly loadReader: () => Promise<Reader<R>>;
  /** What is pasted, if it is not a list. */
  readonly noun?: string;
  /** Shows what was understood. */
  readonly children: (reading: R) => ReactNode;
  readonly onFile?: () => void;
  readonly onSave: (reading: R) => void;
  readonly onClose: () => void;
}

/** Unsaved text by dialog, so that a stray Escape loses nothing. */
const drafts = new Map<string, string>();

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (line - 1) * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}

/** Takes anything by paste, drop or file picker, and shows what a reader made of it before it is saved. */
export function Importer<R extends Understood>(props: Props<R>): ReactNode {
  const { title, help, example, noun = "list", loadReader, children, onFile, onSave, onClose } = props;
  const [text, setText] = useState(drafts.get(title) ?? "");
  const [file, setFile] = useState(props.file ?? null);
  const [dragging, setDragging] = useState(false);
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { outcome, stale } = useReading(file ?? (text.trim() === "" ? null : text), loadReader);
  const reading = outcome?.ok && !stale ? outcome.value : null;
  const [ignored, setIgnored] = useState(0);
  useEffect(() => area.current?.focus(), []);

  function take(files: FileList | null): void {
    if (!files?.[0]) return;
    setFile(files[0]);
    setIgnored(files.length - 1);
    onFile?.();
  }

  function drag(event: DragEvent): void {
    // The screen behind may take files too.
    event.stopPropagation();
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  function showLine(line: number): void {
    if (area.current) selectLine(area.current, line);
  }

  function save(): void {
    if (!reading) return;
    if (!file) drafts.delete(title);
    onSave(reading);
  }

  const onLine = file ? undefined : showLine;
  return (
    <div
      className={styles.catcher}
      onDragEnter={drag}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      onPaste={(event) => {
        // Cells copied from a spreadsheet come as text and as a picture of themselves.
        if (!event.clipboardData.getData("text/plain")) take(event.clipboardData.files);
      }}
    >
      <Dialog title={title} wide onClose={onClose}>
        <div className={styles.columns}>
          <div className={styles.source} data-dragging={dragging}>
            <label>
              <span className="eyebrow">Paste or type a {noun}</span>
              <textarea
                ref={area}
                value={text}
                placeholder={example}
                wrap="off"
                spellCheck={false}
                onChange={({ target }) => {
                  setText(target.value);
                  drafts.set(title, target.value);
                  setFile(null);
                }}
              />
            </label>
            <p>
              <Button onClick={() => picker.current?.click()}>
                <FolderOpen /> Choose a file
              </Button>
              <span className="muted">or drop one here</span>
            </p>
            <input
              ref={picker}
              type="file"
              hidden
              onChange={({ target }) => {
                take(target.files);
                // Or picking the same file again, once mended, would not count as a change.
                target.value = "";
              }}
            />
          </div>
          <section className={styles.outcome} aria-label="What was understood" aria-busy={stale} tabIndex={0}>
            <p role="status" className="eyebrow">
              {outcome?.ok && `Read as ${outcome.value.kind}`}
              {outcome?.ok === false && "Not read, so nothing is imported"}
              {!outcome && (stale ? "Reading…" : "What you can import")}
            </p>
            {file && (
              <p className="muted">
                From {shownTitle(file.name)}
                {ignored > 0 && `, the first of ${ignored + 1} files. Import the others one at a time.`}
              </p>
            )}
            {!outcome && help}
            {!outcome && <p className="muted">You will see what was understood before anything is saved.</p>}
            {outcome?.ok && (
              <>
                <Remarks
                  title="To put right, here or after saving"
                  tone="warn"
                  remarks={outcome.value.mistakes ?? []}
                  onLine={onLine}
                />
                {children(outcome.value)}
                <Remarks
                  title="Passed over or interpreted"
                  tone="strong"
                  remarks={outcome.value.notes}
                  onLine={onLine}
                />
              </>
            )}
            {outcome?.ok === false && (
              <Remarks
                title="To put right"
                tone="bad"
                remarks={outcome.refusal.problems.map(({ line, message }) => ({ line, text: message }))}
                onLine={onLine}
              />
            )}
          </section>
        </div>
        <DialogButtons>
          {outcome?.ok && outcome.value.notes.length > 0 && (
            <p className={styles.reminder}>
              {count(outcome.value.notes.length, "note")} under the {noun}
            </p>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={!reading} onClick={save}>
            Save to the library
          </Button>
        </DialogButtons>
      </Dialog>
    </div>
  );
}

import { CircleAlert, CircleHelp, Pencil, Undo2 } from "lucide-react";
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from "react";
import type { Role } from "../../../base/files/lists/draft";
import { withoutOverrides } from "../../../base/words/shown-name";
import { Button } from "../../kit/Button";
import { EntryForm } from "./EntryForm";
import type { ListKind } from "./kind";
import styles from "./Lines.module.css";
import { needsLook, type Reviewed } from "./review";

export type EntryKind<Entry> = Pick<ListKind<Entry, never>, "member" | "blank" | "fields" | "showEntry">;

interface Props<Entry> {
  readonly kind: EntryKind<Entry>;
  readonly reviewed: Reviewed<Entry>;
  readonly isOpen: boolean;
  readonly onOpen: (open: boolean) => void;
  /** Null goes back to what the reader made of the line. */
  readonly onCorrect: (entries: readonly Entry[] | null) => void;
}

const LONGEST_TEXT = 400;
const LONGEST_GUESS = 60;

function roleWords(role: Role, member: string): string {
  const words: Record<Role, string> = {
    entries: "Passed over",
    detail: `Part of a ${member}`,
    title: "Title",
    heading: "Heading",
    total: "Total",
    passed: "Passed over",
  };
  return words[role];
}

/** One line of the source, beside what was made of it. */
export function LineRow<Entry>({ kind, reviewed, isOpen, onOpen, onCorrect }: Props<Entry>): ReactNode {
  const { line, isCorrected, problems, flaws, doubts, notes } = reviewed;
  const { number, text, role, entries } = line;
  const opener = useRef<HTMLButtonElement>(null);
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = (selector: string): HTMLElement | null | undefined => form.current?.querySelector(selector);
    const box = first("[data-empty=true]") ?? first("input");
    box?.focus();
    if (box instanceof HTMLInputElement) box.select();
    form.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  /** The control that was used is about to go, so the line takes the focus. */
  function close(): void {
    if (isOpen) onOpen(false);
    opener.current?.focus();
  }

  function settle(chosen: readonly Entry[] | null): void {
    onCorrect(chosen);
    close();
  }

  function onKey(event: KeyboardEvent): void {
    const inBox = event.target instanceof HTMLInputElement;
    if (!isOpen || !(event.key === "Escape" || (event.key === "Enter" && inBox))) return;
    // Escape would close the whole dialog.
    event.preventDefault();
    close();
  }

  const skip = <Button onClick={() => settle([])}>Skip this line</Button>;
  const guess = text.trim().length <= LONGEST_GUESS ? text.trim().replace(/\s+/g, " ") : "";
  return (
    <li
      className={styles.line}
      aria-label={`Line ${number}`}
      data-tone={problems.length > 0 ? "bad" : needsLook(reviewed) ? "warn" : isCorrected ? "B" : undefined}
      data-role={role}
      data-open={isOpen}
      onKeyDown={onKey}
    >
      <span className={styles.number} aria-hidden>
        {number}
      </span>
      <bdi className={styles.text}>
        {withoutOverrides(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text).trim()}
      </bdi>
      <div className={styles.made}>
        <button
          ref={opener}
          type="button"
          className={styles.opener}
          data-line={number}
          aria-expanded={isOpen}
          onClick={() => onOpen(!isOpen)}
        >
          <span className="unseen">Correct line {number}: </span>
          <span>
            {entries.map((entry, index) => (
              <span key={index} className={styles.shown}>
                {kind.showEntry(entry)}
              </span>
            ))}
            {entries.length === 0 && (
              <span className={styles.role}>{isCorrected ? "Skipped" : roleWords(role, kind.member)}</span>
            )}
          </span>
          <Pencil aria-hidden />
        </button>
        {isCorrected && (
          <Button
            look="quiet"
            className={styles.undo}
            title="Go back to how it was read"
            onClick={() => settle(null)}
          >
            <Undo2 /> Undo
          </Button>
        )}
      </div>
      {isOpen && (
        <div ref={form} className={styles.form}>
          <EntryForm
            kind={kind}
            entries={entries.length > 0 ? entries : [kind.blank(guess)]}
            onChange={onCorrect}
          >
            {entries.length > 0 && skip}
            <Button onClick={close}>Done</Button>
          </EntryForm>
        </div>
      )}
      {problems.length > 0 && (
        <div className={styles.remark} data-tone="bad">
          <CircleAlert aria-hidden />
          <p>{[...new Set(problems)].join(" ")}</p>
          {!isOpen && (
            <span>
              <Button onClick={() => onOpen(true)}>Mend</Button>
              {skip}
            </span>
          )}
        </div>
      )}
      {flaws.map((flaw, index) => (
        <div key={index} className={styles.remark} data-tone="warn">
          <CircleAlert aria-hidden />
          <p>{flaw}</p>
        </div>
      ))}
      {doubts.map((doubt, index) => (
        <div key={index} className={styles.remark} data-tone="warn">
          <CircleHelp aria-hidden />
          <p>{doubt.text}</p>
          <Button onClick={() => settle(doubt.entries)}>{doubt.label}</Button>
        </div>
      ))}
      {notes.map((note, index) => (
        <p key={index} className={styles.note}>
          {note}
        </p>
      ))}
    </li>
  );
}

import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../../kit/Button";
import type { Field } from "./fields";
import type { ListKind } from "./kind";
import styles from "./Lines.module.css";

interface BoxProps<Entry> {
  readonly field: Field<Entry>;
  readonly onChange: (entry: Entry) => void;
}

function Box<Entry>({ field, onChange }: BoxProps<Entry>): ReactNode {
  const { label, size, text, options, change } = field;
  // The entry holds it tidied, which would take a space from under the typist.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label data-size={size}>
      <span className="eyebrow">{label}</span>
      {options ? (
        <select
          value={text}
          data-empty={text === ""}
          onChange={({ target }) => onChange(change(target.value))}
        >
          {text === "" && <option value="">Choose…</option>}
          {options.map(({ value, label: words }) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      ) : (
        <input
          value={typed ?? text}
          data-empty={size === "number" && !/^\d+$/.test(text)}
          inputMode={size === "number" ? "numeric" : "text"}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(change(target.value.trim()));
          }}
          onBlur={() => setTyped(null)}
        />
      )}
    </label>
  );
}

interface Props<Entry> {
  readonly kind: Pick<ListKind<Entry, never>, "member" | "blank" | "fields">;
  readonly entries: readonly Entry[];
  readonly onChange: (entries: readonly Entry[]) => void;
  /** More buttons. */
  readonly children: ReactNode;
}

/** Corrects the entries of one line. Each change counts at once. */
export function EntryForm<Entry>({ kind, entries, onChange, children }: Props<Entry>): ReactNode {
  return (
    <>
      {entries.map((entry, index) => (
        <div key={index} className={styles.entry} role="group" aria-label={`${kind.member} ${index + 1}`}>
          <div>
            {kind.fields(entry).map((row, place) => (
              <div key={place} className={styles.boxes}>
                {row.map((field) => (
                  <Box
                    key={field.label}
                    field={field}
                    onChange={(next) => onChange(entries.with(index, next))}
                  />
                ))}
              </div>
            ))}
          </div>
          {entries.length > 1 && (
            <Button
              look="quiet"
              aria-label={`Remove ${kind.member} ${index + 1}`}
              onClick={() => onChange(entries.toSpliced(index, 1))}
            >
              <X />
            </Button>
          )}
        </div>
      ))}
      <div className={styles.actions}>
        <Button
          look="quiet"
          aria-label={`Add a ${kind.member} to this line`}
          onClick={() => onChange([...entries, kind.blank("")])}
        >
          <Plus /> Add
        </Button>
        {children}
      </div>
    </>
  );
}

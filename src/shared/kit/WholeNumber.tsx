import { Minus, Plus } from "lucide-react";
import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { typedWhole } from "../../base/words/typed-number";
import { Button } from "./Button";
import { REPEATS } from "./presses";
import styles from "./WholeNumber.module.css";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  readonly most: number;
  /** Reports typing once, at Enter or on leaving the field, where each change is put on record. */
  readonly whenDone?: boolean;
  readonly onChange: (value: number) => void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** While the text is not a number that will do, the value from before the typing stands. */
export function WholeNumber({ label, value, least = 1, most, whenDone = false, onChange }: Props): ReactNode {
  const [typing, setTyping] = useState<{ text: string; before: number } | null>(null);
  const hint = useId();
  const read = (text: string): number | null => {
    const typed = typedWhole(text);
    return typed.ok && typed.value >= least && typed.value <= most ? typed.value : null;
  };
  const typed = typing && read(typing.text);
  const invalid = typing !== null && typed === null;

  function type(text: string): void {
    const before = typing?.before ?? value;
    setTyping({ text, before });
    if (!whenDone) onChange(read(text) ?? before);
  }

  function finish(): void {
    setTyping(null);
    if (whenDone && typed !== null) onChange(typed);
  }

  function step(by: number): void {
    setTyping(null);
    const next = Math.max(least, Math.min(most, (typed ?? value) + by));
    if (next !== value) onChange(next);
  }

  function press(event: KeyboardEvent): void {
    if (whenDone && event.key === "Enter" && !invalid) finish();
    if (whenDone && event.key === "Escape") setTyping(null);
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  }

  return (
    <div className={styles.number} data-label={label} {...REPEATS}>
      <Button
        look="quiet"
        tabIndex={-1}
        aria-label={`Lower ${label}`}
        aria-disabled={value <= least}
        onClick={() => step(-1)}
      >
        <Minus />
      </Button>
      <input
        inputMode="numeric"
        aria-label={label}
        aria-invalid={invalid}
        aria-describedby={invalid ? hint : undefined}
        value={typing?.text ?? value}
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={finish}
        onKeyDown={press}
      />
      <Button
        look="quiet"
        tabIndex={-1}
        aria-label={`Raise ${label}`}
        aria-disabled={value >= most}
        onClick={() => step(1)}
      >
        <Plus />
      </Button>
      {invalid && (
        <p id={hint} role="alert">
          Type a whole number from {least} to {most}. It stays {value} until then.
        </p>
      )}
    </div>
  );
}

import { Check, Delete } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { FACES } from "../../../base/core/dice";
import { count } from "../../../base/words/numbers";
import type { RollPrompt } from "../../../base/words/roll-prompt";
import { keyNames } from "../../../board/key-names";
import { Button } from "../../kit/Button";
import { DialogButtons } from "../../kit/Dialog";
import { wasClicked } from "../../kit/focus";
import { REPEATS } from "../../kit/presses";
import { Words } from "../../kit/Words";
import { DieFace } from "../DieFace";
import styles from "./FaceForm.module.css";

interface Props extends Pick<RollPrompt, "purpose" | "dice"> {
  /** The first dice, which are not to be rolled. */
  readonly loaded: readonly number[];
  readonly onDone: (faces: readonly number[]) => void;
  readonly onCancel: () => void;
}

/** A die that no throw names, so that it never tumbles. */
const STILL = "keyed";

/** The last face doesn't end it, so that a slip can be corrected without a take-back. */
export function FaceForm({ purpose, dice, loaded, onDone, onCancel }: Props): ReactNode {
  const [keyed, setKeyed] = useState<readonly number[]>([]);
  const [trouble, setTrouble] = useState("");
  const form = useRef<HTMLDivElement>(null);
  const doneButton = useRef<HTMLButtonElement>(null);
  const faces = [...loaded, ...keyed];
  const left = dice.length - faces.length;

  function add(face: number): void {
    setTrouble(left > 0 ? "" : "Every die has its face. Delete one to change it.");
    if (left > 0) setKeyed([...keyed, face]);
    if (left <= 1) doneButton.current?.focus();
  }

  function remove(): void {
    setTrouble("");
    setKeyed(keyed.slice(0, -1));
  }

  function finish(): void {
    if (left === 0) onDone(keyed);
    else setTrouble(`Still to key in: ${count(left, "face")}.`);
  }

  const heard = useEffectEvent((event: KeyboardEvent) => {
    const { repeat, target } = event;
    const [key = ""] = keyNames(event);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const digit = /^\d$/.test(key);
    // A face that was clicked keeps the focus, but Enter is not meant for it.
    const confirms = (key === "Enter" || key === "Space") && (target === form.current || wasClicked(target));
    if (!digit && !confirms && key !== "Backspace") return;
    // Or the table would hear the key that closes the dialog.
    event.preventDefault();
    if (repeat) return;
    if (confirms) finish();
    else if (!digit) remove();
    else if (FACES.includes(Number(key))) add(Number(key));
    else setTrouble(`A die has no ${key}. Key in a face from 1 to 6.`);
  });
  useEffect(() => {
    // The dialog's focus begins here and not on a face, which a second press of Space would choose.
    form.current?.setAttribute("autofocus", "");
    const dialog = form.current?.closest("dialog");
    const listener = (event: KeyboardEvent): void => heard(event);
    dialog?.addEventListener("keydown", listener);
    return () => dialog?.removeEventListener("keydown", listener);
  }, []);

  return (
    <div ref={form} className={styles.form} tabIndex={-1}>
      <p>
        <Words phrase={purpose} />
      </p>
      <ol className={styles.dice} aria-label="Dice" aria-live="polite">
        {dice.map((name, index) => {
          const face = faces[index];
          return (
            <li key={index} aria-current={index === faces.length}>
              {face ? <DieFace face={face} name={STILL} /> : <span className={styles.blank}>?</span>}
              <small>
                <Words phrase={index < loaded.length ? [name, " (loaded)"] : [name]} />
              </small>
            </li>
          );
        })}
      </ol>
      <div className={styles.faces} role="group" aria-label="Faces" {...REPEATS}>
        {FACES.map((face) => (
          <Button key={face} aria-label={String(face)} shortcut={String(face)} onClick={() => add(face)}>
            <DieFace face={face} name={STILL} />
          </Button>
        ))}
      </div>
      <p className={styles.status} role="status" data-trouble={trouble !== ""}>
        {trouble ||
          (left > 0 ? "Key in each face as it fell, with no modifier." : "Check the faces, then press Done.")}
      </p>
      <DialogButtons>
        <Button onClick={onCancel}>Cancel</Button>
        <Button
          aria-keyshortcuts="Backspace"
          aria-disabled={keyed.length === 0}
          onClick={remove}
          {...REPEATS}
        >
          <Delete /> Delete
        </Button>
        <Button ref={doneButton} look="primary" shortcut="Enter" aria-disabled={left > 0} onClick={finish}>
          <Check /> Done
        </Button>
      </DialogButtons>
    </div>
  );
}

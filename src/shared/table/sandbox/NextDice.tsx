import { Delete } from "lucide-react";
import type { ReactNode } from "react";
import { FACES } from "../../../base/core/dice";
import { Button } from "../../kit/Button";
import { REPEATS } from "../../kit/presses";
import { useKeys } from "../../kit/shortcuts";
import { Hint } from "../Card";
import { DieFace } from "../DieFace";
import styles from "./Sandbox.module.css";

const MOST = 12;

interface Props {
  readonly faces: readonly number[];
  readonly order: string;
  readonly onLoad: (faces: readonly number[]) => void;
}

export function NextDice({ faces, order, onLoad }: Props): ReactNode {
  const full = faces.length >= MOST;
  const add = (face: number): void => (full ? undefined : onLoad([...faces, face]));
  const removeLast = (): void => onLoad(faces.slice(0, -1));
  useKeys((key) => {
    const face = FACES.find((each) => String(each) === key);
    if (face === undefined && key !== "Backspace") return false;
    if (face === undefined) removeLast();
    else add(face);
    return true;
  });
  return (
    <div role="group" aria-label="Next dice" className={styles.part}>
      <h3 className="eyebrow">Next dice</h3>
      <div className={styles.faces} {...REPEATS}>
        {FACES.map((face) => (
          <Button
            key={face}
            aria-label={`Add a ${face}`}
            aria-keyshortcuts={String(face)}
            aria-disabled={full}
            onClick={() => add(face)}
          >
            {face}
          </Button>
        ))}
        <Button
          aria-label="Remove the last die"
          aria-keyshortcuts="Backspace"
          aria-disabled={faces.length === 0}
          onClick={removeLast}
        >
          <Delete />
        </Button>
      </div>
      <div role="status" className={styles.loaded}>
        {faces.map((face, index) => (
          <DieFace key={index} face={face} name="loaded" small />
        ))}
        {faces.length === 0 && <Hint>{order}</Hint>}
        {full && <Hint>No more than {MOST} at once.</Hint>}
      </div>
    </div>
  );
}

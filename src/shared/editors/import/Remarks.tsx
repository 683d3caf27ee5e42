import { useState, type ReactNode } from "react";
import type { Note } from "../../../base/files/lists/lines";
import { Button } from "../../kit/Button";
import styles from "./Import.module.css";

interface Props {
  readonly title: string;
  readonly tone: "warn" | "bad" | "strong";
  readonly remarks: readonly Note[];
}

/** A large file can have thousands. */
const AT_A_TIME = 50;

export function Remarks({ title, tone, remarks }: Props): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  if (remarks.length === 0) return null;
  return (
    <section className={styles.remarks} data-tone={tone} aria-label={title}>
      <p className="toned">{title}</p>
      <ul>
        {remarks.slice(0, shown).map(({ line, text }, index) => (
          <li key={index}>
            {line !== null && <strong>Line {line}</strong>} {text}
          </li>
        ))}
      </ul>
      {remarks.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>Show more ({remarks.length - shown} left)</Button>
      )}
    </section>
  );
}

import type { ReactNode } from "react";
import { Card, CardTitle } from "./Card";
import styles from "./cards.module.css";
import { isFreePlay, useTableMode } from "./table-mode";

interface Props {
  readonly lines: readonly string[];
  readonly children?: ReactNode;
}

/** Opens a game. A lesson says this in its own time. */
export function HowToWin({ lines, children }: Props): ReactNode {
  if (!isFreePlay(useTableMode())) return null;
  return (
    <Card label="How to win">
      <CardTitle>How to win</CardTitle>
      <ol className={styles.steps}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {children}
    </Card>
  );
}

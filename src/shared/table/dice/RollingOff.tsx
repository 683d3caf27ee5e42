import type { ReactNode } from "react";
import { Card, CardTitle } from "../Card";
import styles from "../cards.module.css";
import { DieFace } from "../DieFace";

/** A roll-off's dice, by name, while they are in the air. */
export function RollingOff({ dice }: { readonly dice: readonly string[] }): ReactNode {
  return (
    <Card label="Rolling">
      <CardTitle>Rolling off…</CardTitle>
      <div className={styles.lastDice}>
        {dice.map((name) => (
          <DieFace key={name} name={name} face={1} />
        ))}
      </div>
    </Card>
  );
}

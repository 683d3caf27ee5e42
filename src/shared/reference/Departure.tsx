import type { ReactNode } from "react";
import styles from "./Departure.module.css";

interface Props {
  /** What the author's game has instead. Empty if it has nothing. */
  readonly original: string;
  readonly children: string;
}

/** Marked by weight, a line and brackets, so that it survives black and white. */
export function Departure({ original, children }: Props): ReactNode {
  return (
    <>
      <ins className={styles.house}>{children}</ins>
      {original !== "" && (
        <>
          {" "}
          <i className={styles.original}>
            [<span className="unseen">in the author's game: </span>
            {original}]
          </i>
        </>
      )}
    </>
  );
}

export function DepartureKey(): ReactNode {
  return (
    <>
      <b className={styles.house}>Underlined</b> is a house rule,{" "}
      <i className={styles.original}>[in brackets]</i> the author's game.
    </>
  );
}

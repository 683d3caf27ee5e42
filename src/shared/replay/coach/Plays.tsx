import type { ReactNode } from "react";
import type { GameTypes } from "../../../base/core/game";
import type { Verdict } from "../../../base/review/analysis";
import { Words } from "../../kit/Words";
import styles from "./Coach.module.css";

/** The two moves in words, keyed as the board draws them. */
export function Plays<G extends GameTypes>({
  played,
  better,
}: Pick<Verdict<G>, "played" | "better">): ReactNode {
  return (
    <dl className={styles.plays}>
      <dt data-tone="bad">Played</dt>
      <dd>
        <Words phrase={played.words} />
      </dd>
      {better && (
        <>
          <dt data-tone="good">Better</dt>
          <dd>
            <Words phrase={better.words} />
          </dd>
        </>
      )}
    </dl>
  );
}

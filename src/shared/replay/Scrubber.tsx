import type { ReactNode } from "react";
import styles from "./Controls.module.css";
import type { Playback } from "./playback";
import type { RoundMark } from "../session/timeline";

/** The share of the track that a round's number needs to itself. */
const LABEL_ROOM = 0.07;

function labelled(rounds: readonly RoundMark[], end: number): RoundMark[] {
  return rounds.reduce<RoundMark[]>(
    (kept, mark) => (mark.at - (kept.at(-1)?.at ?? -Infinity) >= LABEL_ROOM * end ? [...kept, mark] : kept),
    [],
  );
}

interface Props {
  readonly playback: Playback;
  readonly at: number;
  readonly roundName: string;
}

export function Scrubber({ playback, at, roundName }: Props): ReactNode {
  const { end, rounds, goTo } = playback;
  const numbered = labelled(rounds, end);
  const current = rounds.findLast((mark) => mark.at <= at);
  return (
    <div className={styles.scrubber}>
      <input
        type="range"
        aria-label="Point in the game"
        aria-valuetext={`${current ? `${roundName} ${current.round}` : "Set-up"}, step ${at} of ${end}`}
        max={end}
        value={at}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <div className={styles.rounds} aria-hidden>
        {rounds.map((mark) => (
          <span
            key={mark.round}
            style={{ left: `${(100 * mark.at) / Math.max(1, end)}%` }}
            data-current={mark === current}
          >
            {numbered.includes(mark) && mark.round}
          </span>
        ))}
      </div>
    </div>
  );
}

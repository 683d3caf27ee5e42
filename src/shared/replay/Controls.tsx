import { ChevronLeft, ChevronRight, GitBranch, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { capital } from "../../base/words/phrase";
import { Button } from "../kit/Button";
import { REPEATS } from "../kit/presses";
import styles from "./Controls.module.css";
import { PACES, type Playback } from "./playback";

interface MoveProps {
  readonly label: string;
  readonly keys: string;
  readonly possible: boolean;
  readonly onMove: () => void;
  readonly children: ReactNode;
}

function Move({ label, keys, possible, onMove, children }: MoveProps): ReactNode {
  return (
    <Button
      aria-label={label}
      title={`${label} (${keys})`}
      aria-disabled={!possible}
      onClick={onMove}
      {...REPEATS}
    >
      {children}
    </Button>
  );
}

interface Props {
  readonly playback: Playback;
  readonly roundName: string;
  readonly mayPlayOn: (commands: number) => boolean;
  /** Null where no game may be saved. */
  readonly onPlayOn: (() => void) | null;
}

export function Controls({ playback, roundName, mayPlayOn, onPlayOn }: Props): ReactNode {
  const { at, playing, pace } = useStore(playback);
  const { end, step, skipRound, toggle } = playback;
  const round = roundName.toLowerCase();
  return (
    <div className={styles.controls}>
      <div className={styles.transport}>
        <Move label={`Back a ${round}`} keys="Page Up" possible={at > 0} onMove={() => skipRound(-1)}>
          <SkipBack />
        </Move>
        <Move label="Step back" keys="←" possible={at > 0} onMove={() => step(-1)}>
          <ChevronLeft />
        </Move>
        <Button title="Play or pause (Space)" aria-disabled={end === 0} onClick={toggle}>
          {playing ? <Pause /> : <Play />} {playing ? "Pause" : "Play"}
        </Button>
        <Move label="Step on" keys="→" possible={at < end} onMove={() => step(1)}>
          <ChevronRight />
        </Move>
        <Move label={`On a ${round}`} keys="Page Down" possible={at < end} onMove={() => skipRound(1)}>
          <SkipForward />
        </Move>
      </div>
      <select
        aria-label="Pace"
        value={pace}
        onChange={({ target }) => playback.setState({ pace: PACES[target.selectedIndex] ?? pace })}
      >
        {PACES.map((each) => (
          <option key={each} value={each}>
            {capital(each)}
          </option>
        ))}
      </select>
      {onPlayOn && (
        <Button
          title="Starts a new game from this point, with fresh dice. This one is kept as it is."
          aria-disabled={!mayPlayOn(at)}
          onClick={() => onPlayOn()}
        >
          <GitBranch /> Play on from here
        </Button>
      )}
    </div>
  );
}

import { History } from "lucide-react";
import { useEffect, useState, type ReactNode, type SubmitEvent } from "react";
import { useLocation } from "wouter";
import { causeOf } from "../../base/core/result";
import { Button } from "../../shared/kit/Button";
import { Dialog } from "../../shared/kit/Dialog";
import { FROM_LAB } from "../../shared/replay/exit";
import type { Experiment } from "../content/experiment";
import { gamesEach, seriesOf, type GameNumber } from "../run/experiment";
import { saveLabGame } from "../store/open-game";
import { numberIn } from "../store/plan";
import { halfNames } from "../words/halves";
import { contenderNames } from "../words/names";
import styles from "./Lab.module.css";
import { Select } from "./Switch";

interface OpenProps {
  readonly experiment: Experiment;
  readonly game: GameNumber;
  readonly onClose: () => void;
}

/** Playing a game again can take Master some seconds. Closing this calls it off. */
export function OpenGame({ experiment, game, onClose }: OpenProps): ReactNode {
  const [, navigate] = useLocation();
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    saveLabGame(experiment, game, wanted.signal).then(
      (id) => {
        if (!wanted.signal.aborted) navigate(`/replay/${id}`, { state: FROM_LAB });
      },
      (error: unknown) => setFailure(causeOf(error)),
    );
    return () => wanted.abort();
  }, [experiment, game, navigate]);
  return (
    <Dialog title={`Game ${game.index + 1}`} onClose={onClose}>
      <p role="status">
        {failure === null ? "Playing it again from its seed…" : `It could not be opened: ${failure}.`}
      </p>
    </Dialog>
  );
}

function seriesNames(experiment: Experiment): string[] {
  if (experiment.kind === "what-if") return [...halfNames(experiment.matchUp, experiment.changed)];
  return seriesOf(experiment).map((series) => contenderNames(series).join(" against "));
}

interface NumberProps {
  readonly experiment: Experiment;
  readonly onOpen: (game: GameNumber) => void;
}

/** The numbers are those of the games' CSV. */
export function ByNumber({ experiment, onOpen }: NumberProps): ReactNode {
  const [picked, setPicked] = useState(0);
  const [typed, setTyped] = useState("1");
  const [refused, setRefused] = useState(false);
  const names = seriesNames(experiment);
  const series = picked < names.length ? picked : 0;
  const most = gamesEach(experiment);

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const number = numberIn(typed);
    const exists = number >= 1 && number <= most;
    setRefused(!exists);
    if (exists) onOpen({ series, index: number - 1 });
  }

  return (
    <form className={`panel ${styles.row ?? ""}`} aria-label="Open any game" onSubmit={open}>
      {names.length > 1 && (
        <Select
          label="Series"
          names={Object.fromEntries(names.map((name, place) => [place, `${place + 1}. ${name}`]))}
          value={String(series)}
          onChoose={(place) => setPicked(Number(place))}
        />
      )}
      <label className={styles.field}>
        <span className="eyebrow">Game number</span>
        <input
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={refused}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <Button type="submit">
        <History /> Watch this game
      </Button>
      {refused && (
        <p role="alert" className={styles.bad}>
          Type a number from 1 to {most}.
        </p>
      )}
    </form>
  );
}

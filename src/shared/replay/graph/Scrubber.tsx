import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { useStore, type StoreApi } from "zustand";
import type { GameTypes } from "../../../base/core/game";
import type { Analysis, Stop } from "../../../base/review/analysis";
import { roundTitle } from "../../../base/review/review";
import { percent } from "../../../base/words/numbers";
import { phrase, plain, type Phrase } from "../../../base/words/phrase";
import { swingInWords } from "../../../base/words/review/swing";
import { sideNamed, type Sides } from "../../../base/words/sides";
import { Words } from "../../kit/Words";
import type { RoundMark } from "../../session/timeline";
import { ChanceGraph, Legend } from "./ChanceGraph";
import styles from "./Scrubber.module.css";
import { nearestStop, stopBeside, stretchBehind } from "./stretches";

/** What of a playback the scrubber needs. */
interface Scrubbed extends Pick<
  StoreApi<{ readonly at: number }>,
  "getState" | "getInitialState" | "subscribe"
> {
  readonly end: number;
  readonly rounds: readonly RoundMark[];
  readonly goTo: (commands: number) => void;
}

function chanceInWords(sides: Sides, { chance, kind }: Stop): Phrase {
  const side = chance < 0.5 ? "B" : "A";
  if (kind === "end" && Number.isInteger(chance)) return phrase`Won by ${sideNamed(sides, side)}`;
  return percent(chance) === "50%"
    ? ["Even chances"]
    : phrase`${percent(side === "A" ? chance : 1 - chance)} to win: ${sideNamed(sides, side)}`;
}

interface Props<G extends GameTypes> {
  readonly playback: Scrubbed;
  readonly analysis: Analysis<G> | null;
  readonly sides: Sides;
  readonly roundName: string;
  /** Tells of the move about to be made, not of the last. */
  readonly ahead: boolean;
}

const WAYS: Readonly<Record<string, 1 | -1>> = { ArrowUp: 1, ArrowDown: -1 };

/** The graph of the win chance, as the control that moves the replay. */
export function Scrubber<G extends GameTypes>({
  playback,
  analysis,
  sides,
  roundName,
  ahead,
}: Props<G>): ReactNode {
  const { end, rounds, goTo } = playback;
  const at = useStore(playback, (state) => state.at);
  const slider = useRef<HTMLInputElement>(null);
  const stops = analysis?.stops ?? [];
  const index = stretchBehind(stops, at + Number(ahead));
  const [stop, swing] = [stops[index], analysis?.swings[index]];
  const latest = stops.findLast((each) => each.at <= at);
  const standing = latest ? chanceInWords(sides, latest) : ["Win chance"];
  const deed = stop
    ? phrase`${stop.turning ? [{ text: "Turning point. ", tone: "strong" }] : []}${stop.words}`
    : [];
  const split = stop && swing ? swingInWords(sides, stop, swing) : [];
  const round = roundTitle(roundName, rounds.findLast((mark) => mark.at <= at)?.round ?? 0);

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    goTo(nearestStop(stops, (end * (clientX - left)) / width));
  }
  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may only be scrolling past.
    if (event.pointerType !== "touch") point(event);
  }
  function drag(event: PointerEvent): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) point(event);
  }
  function skip(event: KeyboardEvent): void {
    const way = WAYS[event.key];
    if (!way || stops.length === 0) return;
    event.preventDefault();
    goTo(stopBeside(stops, at, way));
  }

  return (
    <>
      <header className={styles.header}>
        <h2>
          <Words phrase={standing} />
        </h2>
        <Legend mistakes={!analysis?.withheld} />
      </header>
      <div
        className={styles.scrubber}
        data-testid="graph"
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={drag}
        onClick={() => slider.current?.focus({ preventScroll: true })}
      >
        <ChanceGraph
          analysis={analysis}
          sides={sides}
          commands={end}
          rounds={rounds}
          roundName={roundName}
          cursor={at}
        />
        <input
          ref={slider}
          type="range"
          aria-label="Point in the game"
          aria-valuetext={`${round}, step ${at} of ${end}. ${latest ? plain(phrase`${standing}. ${deed} ${split}`) : ""}`.trim()}
          max={end}
          value={at}
          onChange={({ target }) => goTo(target.valueAsNumber)}
          onKeyDown={skip}
        />
      </div>
      <div className={styles.caption} data-testid="swing" title={plain(phrase`${deed} ${split}`)}>
        <p>
          <Words phrase={deed} />
        </p>
        <p>
          <Words phrase={split} />
        </p>
      </div>
    </>
  );
}

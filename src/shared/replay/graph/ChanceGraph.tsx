import { Skull } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { GameTypes } from "../../../base/core/game";
import { SIDES } from "../../../base/core/side";
import type { Analysis, Stop, Swing } from "../../../base/review/analysis";
import { sideName, type Sides } from "../../../base/words/sides";
import type { RoundMark } from "../../session/timeline";
import styles from "./Graph.module.css";

/** The share of the width that a round's number needs to itself, and that its whole name needs. */
const ROOM = { number: 0.045, name: 0.15 };

/** The least swing that fills the strip, so that a quiet game doesn't look wild. */
const FULL_SWING = 0.12;

/** A swing is drawn in the middle of this share of its stretch. */
const BAR = 0.7;

type Place = (commands: number, chance?: number) => CSSProperties;

function Line({ stops, end }: { readonly stops: readonly Stop[]; readonly end: number }): ReactNode {
  const points = stops.map(({ at, chance }) => `${at},${(100 - 100 * chance).toFixed(1)}`).join(" ");
  return SIDES.map((side) => (
    <svg
      key={side}
      className={styles.half}
      data-tone={side}
      viewBox={`0 0 ${end} 100`}
      preserveAspectRatio="none"
    >
      <polygon points={`0,50 ${points} ${end},50`} />
      <polyline points={points} />
    </svg>
  ));
}

interface SplitsProps {
  readonly stops: readonly Stop[];
  readonly swings: readonly Swing[];
  readonly end: number;
}

/** Up is towards side A. Parts that pull the same way are stacked. */
function Splits({ stops, swings, end }: SplitsProps): ReactNode {
  const full = Math.max(
    FULL_SWING,
    ...swings.flatMap(({ dice, decision }) => [dice, decision, dice + decision].map(Math.abs)),
  );
  function bars(part: "dice" | "decision"): string {
    return swings
      .map((swing, index) => {
        const [from, to] = [stops[index]?.at ?? 0, stops[index + 1]?.at ?? 0];
        const base = part === "dice" && swing.dice * swing.decision > 0 ? swing.decision : 0;
        const width = Math.min(BAR * (to - from), end / 50);
        const [x, y, height] = [(from + to - width) / 2, -base / full, -swing[part] / full];
        return `M${x.toFixed(2)} ${y.toFixed(3)}h${width.toFixed(2)}v${height.toFixed(3)}h${(-width).toFixed(2)}z`;
      })
      .join("");
  }
  return (
    <svg className={styles.splits} viewBox={`0 -1 ${end} 2`} preserveAspectRatio="none">
      <path className={styles.decision} d={bars("decision")} />
      <path className={styles.dice} d={bars("dice")} />
    </svg>
  );
}

function Markers<G extends GameTypes>({
  analysis,
  place,
}: {
  readonly analysis: Analysis<G>;
  readonly place: Place;
}): ReactNode {
  const { stops, mistakes } = analysis;
  return (
    <>
      {stops.slice(1).map(({ at, chance }, index) => (
        <span key={index}>
          {stops[index]?.kills.map(({ unit, side }) => (
            <Skull key={unit} className={styles.kill} data-tone={side} style={place(at)} />
          ))}
          {stops[index]?.turning && <i className={styles.turning} style={place(at, chance)} />}
        </span>
      ))}
      {SIDES.flatMap((side) =>
        mistakes[side].map(({ at }, index) => (
          <i key={at} className={styles.mistake} data-tone={side} style={place(at)}>
            {index + 1}
          </i>
        )),
      )}
    </>
  );
}

export function Legend({ mistakes }: { readonly mistakes: boolean }): ReactNode {
  return (
    <p className={styles.legend} aria-hidden>
      <span>
        <Skull /> Kill
      </span>
      <span>
        <i className={styles.turning} /> Turning point
      </span>
      {mistakes && (
        <span>
          <i className={styles.mistake}>1</i> Mistake
        </span>
      )}
      <span>
        <i className={styles.dice} /> Dice
      </span>
      <span>
        <i className={styles.decision} /> Play
      </span>
    </p>
  );
}

interface Props<G extends GameTypes> {
  /** Without one, only the rounds are drawn. */
  readonly analysis: Analysis<G> | null;
  readonly sides: Sides;
  /** How many commands the game has. */
  readonly commands: number;
  readonly rounds: readonly RoundMark[];
  readonly roundName: string;
  /** Where the replay stands. */
  readonly cursor?: number;
}

/** The win chance through a game, over each swing's split. It needs no script, so the report can hold it. */
export function ChanceGraph<G extends GameTypes>(props: Props<G>): ReactNode {
  const { analysis, sides, commands, rounds, roundName, cursor } = props;
  const end = Math.max(1, commands);
  const place: Place = (at, chance) => ({
    left: `${((100 * at) / end).toFixed(2)}%`,
    ...(chance !== undefined && { top: `${(100 - 100 * chance).toFixed(1)}%` }),
  });
  const numbered = rounds.reduce<RoundMark[]>(
    (kept, mark) => (mark.at - (kept.at(-1)?.at ?? -Infinity) >= ROOM.number * end ? [...kept, mark] : kept),
    [],
  );
  const named = rounds.every(({ at }, index) => (rounds[index + 1]?.at ?? end) - at >= ROOM.name * end);
  return (
    <div className={styles.graph} aria-hidden>
      {numbered.map(({ round, at }) => (
        <span key={round} className={styles.round} style={place(at)}>
          {named && `${roundName} `}
          {round}
        </span>
      ))}
      <div className={styles.plot}>
        {analysis && <Line stops={analysis.stops} end={end} />}
        {SIDES.map((side) => (
          <b key={side} className={styles.side} data-tone={side}>
            {sideName(sides, side)}
          </b>
        ))}
        {analysis && <Markers analysis={analysis} place={place} />}
      </div>
      <Splits stops={analysis?.stops ?? []} swings={analysis?.swings ?? []} end={end} />
      {cursor !== undefined && <span className={styles.cursor} style={place(cursor)} />}
    </div>
  );
}

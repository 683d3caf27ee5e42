import type { ReactNode } from "react";
import styles from "../../../shared/library/Diorama.module.css";
import { shrinesOf } from "../../rules/shrines";
import type { State } from "../../rules/state";
import { shrineTokenOf } from "../marks/tokens";

interface Props {
  readonly state: State;
  /** Enlarges the marker, but not its reach. */
  readonly scale?: number;
}

/** For an SVG measured in inches. */
export function Shrines({ state, scale = 1 }: Props): ReactNode {
  const shrines = shrinesOf(state).map((shrine) => shrineTokenOf(state, shrine));
  return shrines.map(({ number, at: { x, y }, reach, holders }) => (
    <g key={number} transform={`translate(${x} ${y})`}>
      {holders.length === 0 && <circle className={styles.reach} r={reach} />}
      {holders.map((side, half) => (
        <g key={side} data-tone={side} className={styles.held}>
          {holders.length === 1 ? (
            <circle r={reach} />
          ) : (
            <path d={`M0 ${-reach}A1 1 0 0 ${half} 0 ${reach}`} />
          )}
        </g>
      ))}
      <g transform={`scale(${scale})`}>
        <path className={styles.shrine} d="M0-.6.6 0 0 .6-.6 0Z" />
        <path className={styles.gem} d="M0-.25.25 0 0 .25-.25 0Z" />
      </g>
    </g>
  ));
}

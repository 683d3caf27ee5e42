import type { ReactNode } from "react";
import styles from "../../../shared/library/Diorama.module.css";
import { shrinesOf } from "../../rules/shrines";
import type { State } from "../../rules/state";

interface Props {
  readonly state: State;
  /** Enlarges the marker, but not its reach. */
  readonly scale?: number;
}

/** For an SVG measured in inches. */
export function Shrines({ state, scale = 1 }: Props): ReactNode {
  return shrinesOf(state).map(({ number, at: { x, y } }) => (
    <g key={number} transform={`translate(${x} ${y})`}>
      <circle className={styles.reach} r={state.options.shrineReach} />
      <g transform={`scale(${scale})`}>
        <path className={styles.shrine} d="M0-.6.6 0 0 .6-.6 0Z" />
        <path className={styles.gem} d="M0-.25.25 0 0 .25-.25 0Z" />
      </g>
    </g>
  ));
}

import type { ComponentProps, ReactNode } from "react";
import type { Side } from "../../base/core/side";
import type { Sides } from "../../base/words/sides";
import { FighterIcon } from "../kit/icons/FighterIcon";
import { inColours } from "../kit/side-colours";
import styles from "./Diorama.module.css";

interface Props {
  readonly colours: Sides["colours"];
  /** The board's width, in the units of the SVG children. */
  readonly size: number;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** A board beside the menu, as large as its box allows. It is only for show. */
export function Diorama({ colours, size, board, children }: Props): ReactNode {
  return (
    <div className={styles.stage} style={inColours(colours)} aria-hidden>
      <div className={styles.table}>
        {board}
        <svg className={styles.pieces} viewBox={`0 0 ${size} ${size}`}>
          {children}
        </svg>
      </div>
    </div>
  );
}

interface MiniatureProps {
  readonly of: ComponentProps<typeof FighterIcon>["fighter"] & { readonly side: Side };
  readonly at: { readonly x: number; readonly y: number };
  readonly radius: number;
}

export function Miniature({ of, at, radius }: MiniatureProps): ReactNode {
  return (
    <g
      className={styles.miniature}
      data-tone={of.side}
      transform={`translate(${at.x} ${at.y}) scale(${radius})`}
    >
      <circle className={styles.shadow} cx={0.1} cy={0.28} r={1.05} />
      <circle className={styles.base} r={0.93} />
      <FighterIcon fighter={of} x={-0.64} y={-0.64} width={1.28} height={1.28} />
    </g>
  );
}

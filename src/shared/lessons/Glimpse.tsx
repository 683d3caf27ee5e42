import type { ComponentProps, ReactNode } from "react";
import { usePictures } from "../kit/icons/usePictures";
import { inColours } from "../kit/side-colours";
import { Miniature } from "../library/Diorama";
import styles from "./Glimpse.module.css";

type Piece = ComponentProps<typeof Miniature>;

/** The share of the board's height. */
const SHOWN = 0.7;

interface Props {
  readonly colours: Parameters<typeof inColours>[0];
  readonly size: number;
  readonly pictured: readonly Piece["of"][];
  readonly pieces: readonly Piece[];
  /** SVG, drawn under the pieces. */
  readonly markers?: ReactNode;
  /** Shows the whole board. */
  readonly whole?: boolean;
  /** The ground. */
  readonly children: ReactNode;
}

/** The part of a lesson's board where the learner starts, for show. */
export function Glimpse({
  colours,
  size,
  pictured,
  pieces,
  markers,
  whole = false,
  children,
}: Props): ReactNode {
  const loaded = usePictures(pictured);
  // The crop ends just below the learner's pieces.
  const bottom = Math.max(...pieces.map(({ at, radius }) => at.y + 1.4 * radius)) / size;
  const shown = whole ? 1 : SHOWN;
  const crop = { aspectRatio: 1 / shown, "--middle": Math.min(Math.max(bottom, shown), 1) - shown / 2 };
  return (
    <div className={styles.glimpse} style={{ ...inColours(colours), ...crop }} aria-hidden>
      {children}
      <svg viewBox={`0 0 ${size} ${size}`}>
        {markers}
        {loaded && pieces.map((piece, index) => <Miniature key={index} {...piece} />)}
      </svg>
    </div>
  );
}

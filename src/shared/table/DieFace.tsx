import type { ReactNode } from "react";
import styles from "./DieFace.module.css";
import { useTumble } from "./motion/tumble";

/** Places on a three-by-three grid, counted along its rows. */
const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

/** Flicker past on every die in the air, whatever it will show. */
const PASSING = [5, 2, 4, 6, 3, 1, 4, 2];

interface Props {
  readonly face: number;
  readonly raises?: number;
  readonly result?: "hit" | "miss" | undefined;
  readonly small?: boolean;
  /** It tumbles when a cue throws the die of this name. */
  readonly name: string;
}

export function DieFace({ face, raises = 0, result, small = false, name }: Props): ReactNode {
  const [element, tumbling] = useTumble(name);
  const first = name.charCodeAt(name.length - 1) % 6;
  const label = [raises > 0 ? `${face} raised to ${face + raises}` : face, result].filter(Boolean).join(", ");
  return (
    <span
      ref={element}
      className={styles.die}
      data-result={tumbling ? undefined : result}
      data-tumbling={tumbling}
      data-small={small}
      role="img"
      aria-label={tumbling ? "A die, rolling" : `Die: ${label}`}
    >
      {(tumbling ? PASSING.slice(first, first + 3) : [face]).map((shown) => (
        <span key={shown}>
          <svg viewBox="0 0 40 40">
            {PIPS[shown - 1]?.map((place) => (
              <circle key={place} cx={10 + (place % 3) * 10} cy={10 + Math.floor(place / 3) * 10} r="3.6" />
            ))}
          </svg>
        </span>
      ))}
      {raises > 0 && !tumbling && <b>+{raises}</b>}
    </span>
  );
}

import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { useViewport } from "../../../board/display";
import { ARROWS } from "../../../shared/table/keyboard-cursor";
import { DEPLOYMENT_ROWS, isInZone, isOnMap, terrainAt, type Terrain } from "../../rules/map";
import { isSame, type Square } from "../../rules/square";
import type { MapProblem } from "../../rules/types";
import { squareName } from "../../words/names";
import styles from "./MapEditor.module.css";
import { MapPicture } from "./MapPicture";
import { squaresAlong, twinOf } from "./painting";
import type { MapEditing } from "./useMapEditor";

interface Props {
  readonly editor: MapEditing;
  readonly brush: Terrain;
  readonly mirrored: boolean;
  readonly problems: readonly MapProblem[];
}

interface Stroke {
  readonly pointer: number;
  readonly terrain: Terrain;
  readonly run: string;
  readonly last: Square;
}

const RIGHT_BUTTON = 2;

export function MapPlan({ editor: { map, paint }, brush, mirrored, problems }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const stroke = useRef<Stroke | null>(null);
  const { width } = useViewport(box);
  const [aim, setAim] = useState<Square>({ x: 0, y: 0 });
  const { size } = map;
  const cursor = { x: Math.min(aim.x, size - 1), y: Math.min(aim.y, size - 1) };

  function squareUnder({ currentTarget, clientX, clientY }: PointerEvent): Square {
    const { left, top, width: side } = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / side) * size),
      y: Math.floor(((clientY - top) / side) * size),
    };
  }

  function aimAt(square: Square): void {
    if (isOnMap(map, square) && !isSame(square, cursor)) setAim(square);
  }

  function press(event: PointerEvent): void {
    const { pointerId: pointer, button, isPrimary, timeStamp } = event;
    if (!isPrimary || (button !== 0 && button !== RIGHT_BUTTON)) return;
    event.currentTarget.setPointerCapture(pointer);
    const last = squareUnder(event);
    const terrain = button === RIGHT_BUTTON ? "open" : brush;
    stroke.current = { pointer, terrain, run: `stroke ${timeStamp}`, last };
    aimAt(last);
    paint([last], terrain, stroke.current.run);
  }

  function move(event: PointerEvent): void {
    const square = squareUnder(event);
    aimAt(square);
    if (stroke.current?.pointer !== event.pointerId) return;
    const { last, terrain, run } = stroke.current;
    stroke.current = { ...stroke.current, last: square };
    paint(squaresAlong(last, square), terrain, run);
  }

  function type(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey) return;
    const arrow = ARROWS[key];
    if (arrow) {
      const next = { x: cursor.x + arrow.x, y: cursor.y + arrow.y };
      aimAt(next);
      if (shiftKey) paint([cursor, next], brush);
    } else if (key === " " || key === "Enter") paint([cursor], brush);
    else if (key === "Delete" || key === "Backspace") paint([cursor], "open");
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={box}
      className={styles.plan}
      role="application"
      aria-label="Map to paint"
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={move}
      onLostPointerCapture={({ pointerId }) => {
        if (stroke.current?.pointer === pointerId) stroke.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={type}
    >
      {width > 0 && <MapPicture map={map} pixels={width} />}
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden>
        {SIDES.map((side) => (
          <rect
            key={side}
            className={styles.zone}
            data-tone={problems.some((each) => each.code === "no-room" && each.side === side) ? "bad" : side}
            y={isInZone(map, side, { x: 0, y: 0 }) ? 0 : size - DEPLOYMENT_ROWS}
            width={size}
            height={DEPLOYMENT_ROWS}
          />
        ))}
        {problems.map(
          (each, index) =>
            each.code === "out-of-reach" && (
              <rect key={index} className={styles.bad} {...each.objective} width={1} height={1} />
            ),
        )}
        {mirrored && <rect className={styles.twin} {...twinOf(map, cursor)} width={1} height={1} />}
        <rect className={styles.cursor} {...cursor} width={1} height={1} />
      </svg>
      <p className="unseen" aria-live="polite">
        {squareName(cursor)}: {terrainAt(map, cursor)}
      </p>
    </div>
  );
}

import { RotateCw } from "lucide-react";
import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from "react";
import { distance, type Point } from "../../../base/geometry/point";
import { isCircle, isSound, type Shape } from "../../../base/geometry/shape";
import { turnedShape } from "../../content/symmetry";
import { BOARD_SIZE, CENTRE, EDGES, zoneOf } from "../../rules/board";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Battlefield, TerrainProblem } from "../../rules/terrain";
import { footprintOf } from "../../store/battlefield-editor-shapes";
import { BattlefieldPicture } from "../BattlefieldPicture";
import { carry, handlesOf, type Pull } from "./handles";
import styles from "./Plan.module.css";
import type { Editor } from "./useEditor";
import { lookName } from "../../words/pieces";

/** Terrain is slow to paint, so a held key or a slider must rest this many milliseconds first. */
const SETTLING = 90;

/** The battlefield as it will look in play, as wide as its parent. */
function Picture({ battlefield }: { readonly battlefield: Battlefield }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState(0);
  const [shown, setShown] = useState(battlefield);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setPixels(Math.ceil(entry?.contentRect.width ?? 0)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setShown(battlefield), SETTLING);
    return () => clearTimeout(timer);
  }, [battlefield]);
  return <div ref={box}>{pixels > 0 && <BattlefieldPicture battlefield={shown} pixels={pixels} />}</div>;
}

interface Props {
  readonly editor: Editor;
  readonly problems: readonly TerrainProblem[];
  readonly strips: boolean;
}

interface Drag {
  readonly pointer: number;
  readonly from: Point;
  readonly pull: Pull;
}

/** A press that strays less than this many inches only selects. */
const SLOP = 0.15;

function pathOf(shape: Shape): string {
  if (!isCircle(shape))
    return (
      shape.corners.map(({ x, y }, n) => `${n ? "L" : "M"}${x} ${y}`).join("") +
      (shape.corners.length ? "Z" : "")
    );
  const { centre, radius } = shape;
  const half = (way: number): string => `a${radius} ${radius} 0 0 0 ${way * 2 * radius} 0`;
  return `M${centre.x - radius} ${centre.y}${half(1)}${half(-1)}Z`;
}

function areaOf(shape: Shape): number {
  const { length, width } = footprintOf(shape);
  return length * width;
}

/** The picture, under outlines and handles. A drag moves only an outline, and is one step to undo. */
export function Plan({ editor, problems, strips }: Props): ReactNode {
  const { battlefield, selected, mirrored } = editor.draft;
  const surface = useRef<SVGSVGElement>(null);
  const drag = useRef<Drag | null>(null);
  const [preview, setPreview] = useState<Shape | null>(null);
  const shape = preview ?? editor.piece?.shape;

  function inchesAt({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      surface.current?.getScreenCTM()?.inverse(),
    );
    return { x, y };
  }

  function grab(event: PointerEvent, pull: Pull, index = selected): void {
    event.stopPropagation();
    if (event.button !== 0 || drag.current) return;
    editor.select(index);
    surface.current?.setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, from: inchesAt(event), pull };
  }

  function pulled(event: PointerEvent): Shape | null {
    if (drag.current?.pointer !== event.pointerId) return preview;
    const { from, pull } = drag.current;
    const to = inchesAt(event);
    return !preview && distance(from, to) < SLOP ? null : (pull(from, to) ?? preview);
  }

  function release(event: PointerEvent, result: Shape | null): void {
    if (drag.current?.pointer !== event.pointerId) return;
    drag.current = null;
    setPreview(null);
    if (result) editor.reshape(() => result);
  }

  // Small pieces lie on top, so that each can be picked.
  const pieces = battlefield.terrain
    .map((piece, index) => ({ ...piece, index }))
    .sort((one, other) => areaOf(other.shape) - areaOf(one.shape));

  return (
    <div className={styles.plan}>
      <Picture battlefield={battlefield} />
      <svg
        ref={surface}
        viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`}
        data-testid="plan"
        tabIndex={0}
        role="application"
        aria-label="Battlefield plan. N selects the next piece, and the arrow keys move it."
        onPointerDown={() => drag.current || editor.select(null)}
        onPointerMove={(event) => setPreview(pulled(event))}
        onPointerUp={(event) => release(event, pulled(event))}
        onPointerCancel={(event) => release(event, null)}
      >
        {EDGES.map((edge) => {
          const { left, top, right, bottom } = zoneOf(edge, DEFAULT_OPTIONS);
          const bad = problems.some((problem) => "edge" in problem && problem.edge === edge);
          return (
            (strips || bad) && (
              <rect
                key={edge}
                className={styles.strip}
                data-bad={bad}
                x={left}
                y={top}
                width={right - left}
                height={bottom - top}
              />
            )
          );
        })}
        {pieces.map((piece) => (
          <path
            key={piece.index}
            className={styles.piece}
            d={pathOf(piece.shape)}
            onPointerDown={(event) => grab(event, carry(piece.shape), piece.index)}
          >
            <title>{lookName(piece.look)}</title>
          </path>
        ))}
        <circle
          className={styles.shrine}
          data-bad={problems.some(({ code }) => code === "centre-covered")}
          cx={CENTRE.x}
          cy={CENTRE.y}
          r={0.3}
        />
        {shape && mirrored && (
          <path className={styles.twin} data-moving={!!preview} d={pathOf(turnedShape(shape, 2))} />
        )}
        {shape && <path className={styles.selected} data-moving={!!preview} d={pathOf(shape)} />}
        {shape &&
          !preview &&
          isSound(shape) &&
          handlesOf(shape).map(({ id, kind, at, pull }) => (
            <g
              key={id}
              className={styles.handle}
              data-kind={kind}
              data-testid={`handle-${id}`}
              transform={`translate(${at.x} ${at.y})`}
              onPointerDown={(event) => grab(event, pull)}
            >
              <circle className={styles.reach} r={kind === "corner" ? 0.35 : 0.6} />
              <circle r={{ corner: 0.15, stretch: 0.28, turn: 0.42 }[kind]} />
              {kind === "turn" && <RotateCw x={-0.27} y={-0.27} size={0.54} strokeWidth={3} />}
            </g>
          ))}
      </svg>
    </div>
  );
}

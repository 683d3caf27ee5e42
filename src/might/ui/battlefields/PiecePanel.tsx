import { Copy, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { clamp } from "../../../base/geometry/point";
import { isCircle, type Shape } from "../../../base/geometry/shape";
import { capital } from "../../../base/words/phrase";
import styles from "../../../shared/editors/boards/Editor.module.css";
import { Button } from "../../../shared/kit/Button";
import { FORMS, pieceOf, shapeOf } from "../../content/battlefield-pieces";
import { BOARD_SIZE } from "../../rules/board";
import { LOOKS } from "../../rules/terrain";
import {
  bearingOf,
  footprintOf,
  resized,
  THINNEST,
  turnedTo,
  type Dimension,
} from "../../store/battlefield-editor-shapes";
import type { Editor } from "./useEditor";
import { lookName } from "../../words/pieces";

const ALL_LOOKS = Object.values(LOOKS).flat();

function Help(): ReactNode {
  return (
    <p className="muted">
      Pick a piece on the map and drag it. Its handles stretch and turn it.{" "}
      <span className="with-keys">
        By keyboard, <kbd>N</kbd> selects the next piece, the arrows move it, <kbd>R</kbd> turns it, and{" "}
        <kbd>+</kbd> and <kbd>−</kbd> resize it.
      </span>
    </p>
  );
}

function Sliders({
  shape,
  reshape,
}: {
  readonly shape: Shape;
  readonly reshape: Editor["reshape"];
}): ReactNode {
  const footprint = footprintOf(shape);
  const degrees = (Math.round(bearingOf(footprint.along)) + 360) % 360;
  const size = (label: string, dimension: Dimension): ReactNode => (
    <label className={styles.field}>
      {label}
      <input
        type="range"
        min={THINNEST}
        max={BOARD_SIZE}
        step={0.1}
        value={footprint[dimension].toFixed(1)}
        onChange={({ target }) => reshape((old) => resized(old, dimension, target.valueAsNumber), dimension)}
      />
      <span aria-hidden>{footprint[dimension].toFixed(1)}″</span>
    </label>
  );
  if (isCircle(shape)) return size("Across", "length");
  return (
    <>
      {size("Length", "length")}
      {size("Width", "width")}
      <label className={styles.field}>
        Turn
        <input
          type="range"
          min={0}
          max={355}
          step={5}
          value={degrees}
          onChange={({ target }) => reshape((old) => turnedTo(old, target.valueAsNumber), "turn")}
        />
        <span aria-hidden>{degrees}°</span>
      </label>
    </>
  );
}

export function PiecePanel({ editor }: { readonly editor: Editor }): ReactNode {
  const { piece } = editor;
  const at = piece && footprintOf(piece.shape).centre;
  return (
    <section className={`panel ${styles.stack ?? ""}`} aria-label="Selected piece">
      <h2 className="eyebrow" aria-live="polite">
        {piece && at
          ? `${lookName(piece.look)}, ${at.x.toFixed(1)}″ east, ${at.y.toFixed(1)}″ south`
          : "No piece selected"}
      </h2>
      {piece ? (
        <>
          <label className={styles.field}>
            Terrain
            <select
              value={piece.look}
              onChange={({ target }) =>
                editor.replace(pieceOf(ALL_LOOKS[target.selectedIndex] ?? piece.look, piece.shape))
              }
            >
              {ALL_LOOKS.map((look) => (
                <option key={look} value={look}>
                  {lookName(look)}
                </option>
              ))}
            </select>
          </label>
          <div className={styles.row} role="group" aria-label="Change the outline">
            {FORMS.map((form) => (
              <Button
                key={form}
                onClick={() =>
                  editor.reshape((shape) => {
                    // A piece from a file may have no size at all, and this is how it is mended.
                    const { length, width, ...place } = footprintOf(shape);
                    const sound = (inches: number): number => clamp(inches, THINNEST, BOARD_SIZE);
                    return shapeOf(
                      form,
                      { ...place, length: sound(length), width: sound(width) },
                      Math.random,
                    );
                  })
                }
              >
                {capital(form)}
              </Button>
            ))}
          </div>
          <Sliders shape={piece.shape} reshape={editor.reshape} />
          <div className={styles.row}>
            <Button shortcut="D" onClick={editor.duplicate}>
              <Copy /> Duplicate
            </Button>
            <Button look="danger" aria-keyshortcuts="Delete" onClick={editor.remove}>
              <Trash2 /> Delete
            </Button>
          </div>
        </>
      ) : (
        <Help />
      )}
    </section>
  );
}

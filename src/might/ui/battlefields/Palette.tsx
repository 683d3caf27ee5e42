import type { ReactNode } from "react";
import { seededRandom } from "../../../base/core/dice";
import { capital } from "../../../base/words/phrase";
import { Thumbnail } from "../../../board/view/Thumbnail";
import styles from "../../../shared/editors/boards/Editor.module.css";
import { shapeOf, USUAL } from "../../content/battlefield-pieces";
import { LOOKS, TERRAIN_KINDS } from "../../rules/terrain";
import { newPiece, withAdded } from "../../store/battlefield-editor";
import type { Editor } from "./useEditor";
import { KIND_EFFECTS, lookName } from "../../words/pieces";

const SAMPLES = TERRAIN_KINDS.map((kind) => ({
  kind,
  samples: LOOKS[kind].map((look) => {
    const { form, length, width } = USUAL[look];
    const size = length + 0.8;
    const footprint = { centre: { x: size / 2, y: size / 2 }, along: { x: 1, y: 0 }, length, width };
    return { look, size, scenery: [{ look, shape: shapeOf(form, footprint, seededRandom(1)) }] };
  }),
}));

export function Palette({ editor: { draft, change } }: { readonly editor: Editor }): ReactNode {
  const { ground, terrain } = draft.battlefield;
  return (
    <section className={`panel ${styles.stack ?? ""}`} aria-label="Add terrain">
      <h2 className="eyebrow">Add terrain</h2>
      {SAMPLES.map(({ kind, samples }) => (
        <div key={kind}>
          <p>
            <strong>{capital(kind)}</strong> <span className="muted">{KIND_EFFECTS[kind]}</span>
          </p>
          <div className={styles.samples}>
            {samples.map(({ look, size, scenery }) => (
              <button
                key={look}
                type="button"
                aria-label={`Add ${lookName(look).toLowerCase()}`}
                onClick={() => change(withAdded(draft, newPiece(look, terrain, Math.random)))}
              >
                <span aria-hidden>
                  <Thumbnail ground={ground} scenery={scenery} size={size} pixels={64} label="" />
                </span>
                {lookName(look)}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

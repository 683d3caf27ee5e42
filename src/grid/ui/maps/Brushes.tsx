import { useId, useMemo, type ReactNode } from "react";
import type { Ground } from "../../../base/core/scenery";
import { capital } from "../../../base/words/phrase";
import { useKeys } from "../../../shared/kit/shortcuts";
import { RuleLink } from "../../../shared/reference/RuleLink";
import type { Terrain } from "../../rules/map";
import styles from "./MapEditor.module.css";
import { MapPicture } from "./MapPicture";
import { painted } from "./painting";

const BRUSHES = [
  { terrain: "wall", key: "W", effect: "Blocks movement and sight." },
  { terrain: "cover", key: "C", effect: "Obscures a figure in it or behind it." },
  { terrain: "objective", key: "O", effect: "Figures beside it score. Nothing enters it." },
  { terrain: "open", key: "E", effect: "Erases what was there." },
] as const;

interface Props {
  readonly ground: Ground;
  readonly brush: Terrain;
  readonly onChoose: (brush: Terrain) => void;
}

export function Brushes({ ground, brush, onChoose }: Props): ReactNode {
  const id = useId();
  const samples = useMemo(() => {
    const bare = { name: "", ground, size: 1, walls: [], cover: [], objectives: [] };
    return BRUSHES.map((each) => ({ ...each, map: painted(bare, [{ x: 0, y: 0 }], each.terrain) }));
  }, [ground]);
  useKeys((pressed) => {
    const chosen = BRUSHES.find(({ key }) => key === pressed);
    if (chosen) onChoose(chosen.terrain);
    return chosen !== undefined;
  });
  return (
    <section className={`panel ${styles.brushes ?? ""}`}>
      <h2 id={id} className="eyebrow">
        Paint
      </h2>
      <div role="radiogroup" aria-labelledby={id}>
        {samples.map(({ terrain, key, effect, map }) => (
          <label key={terrain}>
            <input
              type="radio"
              name={id}
              aria-keyshortcuts={key}
              checked={brush === terrain}
              onChange={() => onChoose(terrain)}
            />
            <span aria-hidden>
              <MapPicture map={map} pixels={52} />
            </span>
            <span>
              <strong>{capital(terrain)}</strong> <span className="muted">{effect}</span>
            </span>
            <kbd aria-hidden>{key}</kbd>
          </label>
        ))}
      </div>
      <p className="muted">
        Press a square or drag to paint.{" "}
        <span className="with-keys">
          The right button erases. On the map, the arrow keys move, Space paints, Shift with an arrow draws a
          line, and Delete erases.
        </span>
      </p>
      <p className="muted">
        Each side deploys in its dashed rows. <RuleLink rule="G2" />
      </p>
    </section>
  );
}

import { Dices } from "lucide-react";
import { useState, type ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import styles from "../../../shared/editors/boards/Editor.module.css";
import { Button } from "../../../shared/kit/Button";
import { DENSITIES, generateBattlefield, isGeneratedName, type Density } from "../../content/generator";
import { draftOf } from "../../store/battlefield-editor";
import type { Editor } from "./useEditor";

/** Replaces the terrain and the ground. A name that the player chose is kept. */
export function Generator({ editor: { draft, change } }: { readonly editor: Editor }): ReactNode {
  const [typed, setTyped] = useState("");
  const [density, setDensity] = useState<Density>("normal");
  const [last, setLast] = useState<number | null>(null);
  const bad = !/^\d{0,9}$/.test(typed.trim());

  function generate(): void {
    if (bad) return;
    const seed = typed.trim() ? Number(typed) : Math.floor(Math.random() * 100_000);
    const made = generateBattlefield({ seed, density });
    const { name } = draft.battlefield;
    setLast(seed);
    change(
      draftOf(name.trim() && name !== "New battlefield" && !isGeneratedName(name) ? { ...made, name } : made),
    );
  }

  return (
    <form
      className={`panel ${styles.stack ?? ""}`}
      aria-label="Generator"
      onSubmit={(event) => {
        event.preventDefault();
        generate();
      }}
    >
      <div className={styles.row}>
        <select
          aria-label="Density"
          value={density}
          onChange={({ target }) => setDensity(DENSITIES[target.selectedIndex] ?? density)}
        >
          {DENSITIES.map((each) => (
            <option key={each} value={each}>
              {capital(each)}
            </option>
          ))}
        </select>
        <input
          className={styles.seed}
          aria-label="Seed"
          aria-invalid={bad}
          inputMode="numeric"
          placeholder="Seed"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" aria-disabled={bad}>
          <Dices /> Generate
        </Button>
      </div>
      <p className={bad ? styles.bad : "muted"} aria-live="polite">
        {bad
          ? "A seed is a whole number of up to nine digits."
          : last === null
            ? "Replaces all the terrain with a fair layout."
            : `Made from seed ${last}. Undo goes back.`}
      </p>
    </form>
  );
}

import { Check, Save } from "lucide-react";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { createPortal } from "react-dom";
import { deepEqual } from "../../base/core/equal";
import { Button } from "../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../shared/kit/Dialog";
import { freeName, saveItem, useShelf } from "../../shared/library/items";
import type { Experiment } from "../content/experiment";
import { EXPERIMENT_FORMAT } from "../files/experiment";
import styles from "./Lab.module.css";

interface Props {
  readonly experiment: Experiment;
  /** Says why not, if it can't be saved. */
  readonly ready?: () => boolean;
}

export function SaveButton({ experiment, ready = () => true }: Props): ReactNode {
  const { items } = useShelf(EXPERIMENT_FORMAT);
  const [name, setName] = useState<string | null>(null);
  const saved = items.find(({ value }) => deepEqual(value, { ...experiment, name: value.name }));
  const namesake = items.find(({ value }) => value.name === name?.trim());

  function ask(): void {
    if (!ready()) return;
    // The name on offer is never another experiment's, which a hasty Enter would replace.
    setName(saved?.value.name ?? freeName(EXPERIMENT_FORMAT, experiment.name));
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    saveItem(EXPERIMENT_FORMAT, { ...experiment, name: name?.trim() ?? "" }, namesake?.id);
    setName(null);
  }

  return (
    <>
      <Button onClick={ask}>
        {saved ? <Check /> : <Save />} {saved ? "Saved" : "Save"}
      </Button>
      {name !== null &&
        createPortal(
          <Dialog title="Save the experiment" onClose={() => setName(null)}>
            <form className={styles.card} onSubmit={save}>
              <p>The library keeps its set-up and its seed, so running it again gives the same result.</p>
              <input
                aria-label="Name"
                required
                pattern=".*\S.*"
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
              <p className="muted" aria-live="polite">
                {namesake && "The library has one of that name. Change the name to keep both."}
              </p>
              <DialogButtons>
                <Button type="submit" look="primary">
                  {namesake ? "Replace it" : "Save to the library"}
                </Button>
              </DialogButtons>
            </form>
          </Dialog>,
          document.body,
        )}
    </>
  );
}

import { Save } from "lucide-react";
import { useState, type ReactNode } from "react";
import { shownTitle } from "../../../base/words/shown-name";
import styles from "../../../shared/editors/set-up/HouseRules.module.css";
import { Button } from "../../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../../shared/kit/Dialog";
import { saveItem, useShelf } from "../../../shared/library/items";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { optionsOutOfBounds } from "../../rules/option-bounds";
import { defaultOptions } from "../../rules/options";
import { changedOptions, draftOf, optionsOf, type OptionsDraft } from "../../store/options-draft";

interface Props {
  readonly draft: OptionsDraft;
  readonly onChange: (draft: OptionsDraft) => void;
}

export function SavedSets({ draft, onChange }: Props): ReactNode {
  const { items } = useShelf(HOUSE_RULES_FORMAT);
  const [name, setName] = useState("");
  const [said, setSaid] = useState("");
  const [asking, setAsking] = useState(false);
  const options = optionsOf(draft);
  const namesake = items.find(({ value }) => value.name === name.trim());

  function save(): void {
    if (name.trim() === "") setSaid("Give the set a name first.");
    else if (optionsOutOfBounds(options).length > 0) setSaid("Put the numbers in red right first.");
    else if (namesake && changedOptions(options, namesake.value.options).length > 0) setAsking(true);
    else store();
  }

  function store(): void {
    saveItem(HOUSE_RULES_FORMAT, { name: name.trim(), options }, namesake?.id);
    setSaid("Saved in the library.");
    setName("");
    setAsking(false);
  }

  const usual = { name: "Use the author’s rules", options: defaultOptions(options.missions) };
  const sets = [{ id: "", value: usual }, ...items];
  return (
    <div className={styles.sets}>
      {sets.map(({ id, value }) => (
        <Button
          key={id}
          aria-pressed={changedOptions(options, value.options).length === 0}
          onClick={() => onChange(draftOf(value.options))}
        >
          {shownTitle(value.name)}
        </Button>
      ))}
      <p aria-live="polite">{said}</p>
      <input
        aria-label="Name for this set"
        placeholder="Name for this set"
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Or the same key would answer the question that it brings up.
          event.preventDefault();
          save();
        }}
      />
      <Button onClick={save}>
        <Save /> {namesake ? "Replace set" : "Save set"}
      </Button>
      {asking && (
        <Dialog title={`Replace “${name.trim()}”?`} onClose={() => setAsking(false)}>
          <p>A set of this name is in your library, with other rules. They would be lost.</p>
          <DialogButtons>
            <Button onClick={() => setAsking(false)}>Keep the old set</Button>
            <Button look="danger" onClick={store}>
              Replace it
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </div>
  );
}

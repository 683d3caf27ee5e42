import { useState, type ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../../shared/kit/Dialog";
import styles from "../../../shared/library/Library.module.css";
import { MAX_CLASS_NAME } from "../../rules/option-bounds";

interface Props {
  readonly title: string;
  readonly onAdd: (name: string) => void;
  readonly onClose: () => void;
}

/** The name comes first, because the class's id is made from it. */
export function NewClass({ title, onAdd, onClose }: Props): ReactNode {
  const [name, setName] = useState("");
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          onAdd(name.trim());
        }}
      >
        <input
          aria-label="Name of the new class"
          placeholder="Its name"
          required
          pattern=".*\S.*"
          title="A name needs more than spaces."
          maxLength={MAX_CLASS_NAME}
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary">
            Add
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

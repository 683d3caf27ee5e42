import { Lightbulb } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { Dialog } from "../../../shared/kit/Dialog";
import { READY_RULES } from "../../content/house-rules";
import type { Options } from "../../rules/options";
import styles from "./Workshop.module.css";

export function StartingPoints({ onChoose }: { readonly onChoose: (options: Options) => void }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Lightbulb /> Starting points
      </Button>
      {open && (
        <Dialog title="Starting points" wide onClose={() => setOpen(false)}>
          <p className="muted">Each takes the place of the rules in this set. Undo brings them back.</p>
          <div className={styles.starts}>
            {READY_RULES.map(({ id, rules, summary }) => (
              <Button
                key={id}
                onClick={() => {
                  onChoose(rules.options);
                  setOpen(false);
                }}
              >
                <span className="name">{rules.name}</span> <span className="muted">{summary}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

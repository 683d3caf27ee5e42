import type { ReactNode } from "react";
import { Dialog } from "../../kit/Dialog";
import { useTableMode, type ShortcutGroup } from "../table-mode";
import styles from "./ShortcutList.module.css";

export type { ShortcutGroup };

const ANY_TABLE: ShortcutGroup = {
  title: "The table",
  shortcuts: [
    [["Z"], "Undo, or take back"],
    [["X"], "Show or hide the threats to you"],
    [["H", "Y"], "Ask for a hint; play it, or overrule the tutor"],
    [["G", "."], "Pause or resume the computer, step it"],
    [["B"], "While it is paused, undo back to my move"],
    [["Escape"], "Cancel what is in hand"],
    [["+", "−", "0"], "Zoom in, zoom out, fit"],
    [["R"], "Rules"],
    [["P"], "Presenter mode"],
    [["Tab"], "Reach any button"],
    [["?"], "This list"],
  ],
};

interface Props {
  /** The game's own keys. */
  readonly groups: readonly ShortcutGroup[];
  readonly onClose: () => void;
}

export function ShortcutList({ groups, onClose }: Props): ReactNode {
  const listed = useTableMode().shortcuts ?? [...groups, ANY_TABLE];
  return (
    <Dialog wide title="Keyboard shortcuts" onClose={onClose}>
      <div className={styles.groups}>
        {listed.map(({ title, shortcuts }) => (
          <section key={title}>
            <h3 className="eyebrow">{title}</h3>
            <dl>
              {shortcuts.map(([keys, does]) => (
                <div key={does}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

import { useState, type ReactNode } from "react";
import { IconPicker } from "../../../shared/editors/builder/IconPicker";
import styles from "../../../shared/editors/builder/PictureDialog.module.css";
import { Dialog } from "../../../shared/kit/Dialog";
import type { Pictured } from "../../../shared/kit/icons/icons";

interface Props {
  readonly pictured: Pictured;
  readonly onChoose: (icon: string | undefined) => void;
  readonly onClose: () => void;
}

export function IconDialog({ pictured, onChoose, onClose }: Props): ReactNode {
  const [search, setSearch] = useState("");
  return (
    <Dialog title="The class’s icon" wide onClose={onClose}>
      <div className={styles.tools}>
        <input
          type="search"
          aria-label="Search icons"
          placeholder="Search icons"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <IconPicker pictured={pictured} search={search} onChoose={onChoose} />
    </Dialog>
  );
}

import { useMemo, type ReactNode } from "react";
import { shownName } from "../../../base/words/shown-name";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import type { Pictured } from "../../kit/icons/icons";
import { usePictures } from "../../kit/icons/usePictures";
import styles from "./Lines.module.css";

interface Props {
  readonly pictured: Pictured;
  readonly count: number | null;
  readonly name: string;
  readonly stats: string;
}

/** An entry of a side's list, on one line. */
export function Member({ pictured, count, name, stats }: Props): ReactNode {
  const { icon, classIcon } = pictured;
  usePictures(useMemo(() => [{ icon, classIcon }], [icon, classIcon]));
  return (
    <>
      <FighterIcon fighter={pictured} className={styles.icon} />
      <strong>
        {count ?? "?"}&nbsp;× {shownName(name)}
      </strong>{" "}
      <span className={styles.stats}>{stats}</span>
    </>
  );
}

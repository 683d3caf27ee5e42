import { useEffect, useState, type ReactNode } from "react";
import { COLOURS, type Colour } from "../../base/core/colours";
import { FighterIcon } from "../kit/icons/FighterIcon";
import { loadIcons, type Pictured } from "../kit/icons/icons";
import styles from "./Library.module.css";

interface Props {
  readonly members: readonly Pictured[];
  readonly colour: Colour | undefined;
  readonly most: number;
}

export function LineUp({ members, colour = "silver", most }: Props): ReactNode {
  const [drawn, setDrawn] = useState<unknown>(null);
  useEffect(() => void loadIcons(members).then(() => setDrawn(members)), [members]);
  return (
    <div key={String(drawn === members)} className={styles.lineUp} aria-hidden>
      {members.slice(0, most).map((member, index) => (
        <span key={index} style={{ background: COLOURS[colour] }}>
          <FighterIcon fighter={member} />
        </span>
      ))}
    </div>
  );
}

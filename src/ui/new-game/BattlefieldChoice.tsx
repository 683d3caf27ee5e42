import { useId, type ReactNode } from "react";
import { BATTLEFIELDS } from "../../content/battlefields";
import type { Battlefield } from "../../rules/might/terrain";
import { BattlefieldPicture } from "../kit/BattlefieldPicture";
import styles from "./BattlefieldChoice.module.css";

interface Props {
  readonly chosen: Battlefield;
  readonly onChoose: (battlefield: Battlefield) => void;
}

export function BattlefieldChoice({ chosen, onChoose }: Props): ReactNode {
  const group = useId();
  return (
    <section className={`panel ${styles.choice ?? ""}`}>
      <h2 id={group} className="name">
        Battlefield
      </h2>
      <div className={styles.cards} role="radiogroup" aria-labelledby={group}>
        {BATTLEFIELDS.map(({ id, summary, battlefield }) => (
          <label key={id} className={styles.card}>
            <span className={styles.map}>
              <BattlefieldPicture battlefield={battlefield} pixels={260} />
            </span>
            <span className={styles.words}>
              <strong className="name">{battlefield.name}</strong>
              <span id={`${group}-${id}`} className="muted">
                {summary}
              </span>
            </span>
            <input
              type="radio"
              name={group}
              aria-label={battlefield.name}
              aria-describedby={`${group}-${id}`}
              checked={battlefield === chosen}
              onChange={() => onChoose(battlefield)}
            />
          </label>
        ))}
      </div>
    </section>
  );
}

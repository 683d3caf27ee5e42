import { Skull } from "lucide-react";
import type { ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import { shownTitle } from "../../../base/words/shown-name";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { profileOf } from "../../rules/classes";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Recruit } from "../../rules/warband";
import { aboutClass, className } from "../../words/classes";
import { fighterName } from "../../words/names";
import styles from "./Sheet.module.css";
import { mightTrack } from "./track";

interface Props {
  readonly recruit: Recruit;
  /** Tells it from its namesakes. */
  readonly number: number | null;
}

export function FighterCard({ recruit, number }: Props): ReactNode {
  return (
    <article className={styles.card}>
      <header>
        <FighterIcon fighter={recruit} />
        <div>
          <h3>
            {/* Only the name is cut short, so that namesakes can still be told apart. */}
            <span>{shownTitle(recruit.name) || fighterName({ ...recruit, number: null })}</span> {number}
          </h3>
          <p>
            {className(recruit.class, DEFAULT_OPTIONS)} ·{" "}
            {capital(profileOf(DEFAULT_OPTIONS, recruit.class)?.rarity ?? "")}
          </p>
        </div>
        <p className={styles.might}>
          Might <strong>{recruit.might}</strong>
        </p>
      </header>
      <p>{aboutClass(recruit.class, DEFAULT_OPTIONS)}</p>
      <ol className={styles.track} aria-label="Might track">
        {mightTrack(recruit.might).map(({ might, usual }) => (
          <li key={might} data-usual={usual}>
            {might > 0 ? might : <Skull role="img" aria-label="Killed" />}
          </li>
        ))}
      </ol>
    </article>
  );
}

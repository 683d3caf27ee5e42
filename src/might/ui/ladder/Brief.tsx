import type { ReactNode } from "react";
import type { Rung } from "../../content/ladder/rung";
import type { Attempted, Merit } from "../../content/ladder/stars";
import { FAIR_PLAY, WIN } from "../../words/ladder";
import styles from "./Brief.module.css";
import { OneStar } from "./Stars";

function Tally({ feat, count, met }: Attempted): ReactNode {
  const tone = met ? "good" : feat.bound === "most" ? "bad" : undefined;
  return (
    <b data-tone={tone}>
      <span className="unseen">So far: </span>
      {count}
      {met && <span className="unseen">, which is enough</span>}
    </b>
  );
}

interface Props {
  readonly rung: Rung;
  /** Of a battle in play. */
  readonly merit?: Merit;
}

/** What each star is for. */
export function Goals({ rung, merit }: Props): ReactNode {
  const stars = merit?.stars ?? 0;
  return (
    <ul className={styles.goals} aria-label="Stars">
      <li>
        <OneStar lit={stars > 0} /> <span>{WIN}</span>
      </li>
      {rung.feats.map(({ words }, index) => {
        const attempted = merit?.feats[index];
        return (
          <li key={words}>
            <OneStar lit={stars > 1 && attempted?.met === true} /> <span>{words}</span>
            {attempted && <Tally {...attempted} />}
          </li>
        );
      })}
    </ul>
  );
}

export function Brief({ rung }: { readonly rung: Rung }): ReactNode {
  return (
    <div className={styles.brief}>
      <p className={styles.story}>{rung.story}</p>
      <section className={styles.idea}>
        <h3 className="eyebrow">{rung.idea.name}</h3>
        <p>{rung.idea.advice}</p>
      </section>
      <Goals rung={rung} />
      <p className={styles.small}>{FAIR_PLAY}</p>
    </div>
  );
}

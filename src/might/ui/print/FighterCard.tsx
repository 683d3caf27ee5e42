import { range } from "es-toolkit";
import { Skull } from "lucide-react";
import type { ReactNode } from "react";
import { capital } from "../../../base/words/phrase";
import { shownTitle } from "../../../base/words/shown-name";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import type { Pictured } from "../../../shared/kit/icons/icons";
import { profileOf } from "../../rules/classes";
import type { Options } from "../../rules/options";
import { costOf, type Recruit } from "../../rules/warband";
import { aboutClass, className } from "../../words/classes";
import { recruitName } from "../../words/warband";
import styles from "./Sheet.module.css";
import { mightTrack } from "./track";

/** For writing in, where the rules leave too many Mights to print. */
const BLANK_BOXES = 8;

interface Props {
  readonly recruit: Recruit & Pictured;
  readonly options: Options;
  /** Tells it from its namesakes. */
  readonly number: number | null;
}

export function FighterCard({ recruit, options, number }: Props): ReactNode {
  const profile = profileOf(options, recruit.class);
  const track = mightTrack(recruit.might, profile?.regeneration ?? 0, options);
  const cost = costOf(recruit, options);
  return (
    <article className={styles.card}>
      <header>
        <FighterIcon fighter={recruit} />
        <div>
          <h3>
            {/* Only the name is cut short, so that namesakes can still be told apart. */}
            <span>{shownTitle(recruit.name) || recruitName(recruit, options)}</span> {number}
          </h3>
          <p>
            {className(recruit.class, options)}
            {profile && ` · ${capital(profile.rarity)}`}
            {cost > recruit.might && ` · ${cost}\u00A0pts`}
          </p>
        </div>
        <p className={styles.might}>
          Might <strong>{recruit.might}</strong>
        </p>
      </header>
      <p>{aboutClass(recruit.class, options)}</p>
      <ol className={styles.track} aria-label="Might track">
        {!track &&
          range(BLANK_BOXES).map((index) => (
            <li key={index} data-usual>
              {index === 0 && recruit.might}
            </li>
          ))}
        {track?.map(({ might, usual }) => (
          <li key={might} data-usual={usual}>
            {might > 0 ? might : <Skull role="img" aria-label="Killed" />}
          </li>
        ))}
      </ol>
    </article>
  );
}

import type { ReactNode } from "react";
import type { PerSide, Side } from "../../core/side";
import { TRAITS, type Trait } from "../../rules/might/traits";
import { pointsOf, type Recruit, type Warband } from "../../rules/might/warband";
import { className, describeClass } from "../../words/might/classes";
import { TRAIT_WORDS } from "../../words/might/traits";
import { count } from "../../words/numbers";
import { FighterIcon } from "../icons/FighterIcon";
import { usePictures } from "../table/usePictures";
import { ChoiceList } from "./ChoiceList";
import { useWarbands } from "./choices";
import styles from "./SideChoice.module.css";

interface Props {
  readonly side: Side;
  readonly player: string;
  readonly warband: Warband;
  /** Null while traits are off. */
  readonly trait: Trait | null;
  readonly onTrait: (trait: Trait) => void;
  readonly onPlayer: (player: string) => void;
  readonly onWarband: (warband: Warband) => void;
}

const TITLES: PerSide<string> = { A: "First side", B: "Second side" };

/** As much as a roster's heading can show. */
const LONGEST_NAME = 30;

export function SideChoice({ side, player, warband, trait, onPlayer, onWarband, onTrait }: Props): ReactNode {
  const choices = useWarbands(warband);
  usePictures(warband.fighters);
  return (
    <section className={`panel ${styles.side ?? ""}`} data-tone={side} aria-label={TITLES[side]}>
      <header>
        <h2 className="name">{TITLES[side]}</h2>
        <p className="muted">
          {count(warband.fighters.length, "fighter")} · {count(pointsOf(warband), "point")}
        </p>
      </header>
      <div className={styles.fields}>
        <label>
          <span className="eyebrow">Player</span>
          <input
            value={player}
            placeholder="Name, if you like"
            maxLength={LONGEST_NAME}
            autoComplete="off"
            onChange={({ target }) => onPlayer(target.value)}
          />
        </label>
        <label>
          <span className="eyebrow">Warband</span>
          <ChoiceList choices={choices} onChoose={onWarband} />
        </label>
        {trait && (
          <>
            <label>
              <span className="eyebrow">Trait</span>
              <select value={trait} onChange={({ target }) => onTrait(TRAITS[target.selectedIndex] ?? trait)}>
                {TRAITS.map((each) => (
                  <option key={each} value={each}>
                    {TRAIT_WORDS[each].name}
                  </option>
                ))}
              </select>
            </label>
            <p className={styles.trait}>{TRAIT_WORDS[trait].sentence}</p>
          </>
        )}
      </div>
      <ul className={styles.fighters}>
        {squadsOf(warband).map(({ recruit, size }, index) => (
          <li key={index}>
            <FighterIcon fighter={recruit} />
            <div>
              <p>
                <strong>{recruit.name}</strong> {size > 1 && `× ${size} `}
                <span className={styles.class}>{className(recruit.class)}</span>
              </p>
              <p className={styles.about}>{describeClass(recruit.class)}</p>
            </div>
            <p className={styles.might}>
              <span className="eyebrow">Might</span> {recruit.might}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Fighters that are alike in every way share a line. */
function squadsOf({ fighters }: Warband): { recruit: Recruit; size: number }[] {
  const squads = new Map<string, { recruit: Recruit; size: number }>();
  for (const recruit of fighters) {
    const key = JSON.stringify([recruit.name, recruit.class, recruit.might, recruit.icon, recruit.photo]);
    squads.set(key, { recruit, size: (squads.get(key)?.size ?? 0) + 1 });
  }
  return [...squads.values()];
}

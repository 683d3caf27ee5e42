import type { ReactNode } from "react";
import { numbered } from "../../../base/core/numbering";
import { count } from "../../../base/words/numbers";
import { shownTitle } from "../../../base/words/shown-name";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { pointsOf, warbandProblems, type Warband } from "../../rules/warband";
import { TRAIT_WORDS } from "../../words/traits";
import { FighterCard } from "./FighterCard";
import { QuickReference } from "./QuickReference";
import styles from "./Sheet.module.css";

/** The paper itself: nothing else on the screen is printed. */
export function Sheet({ warband }: { readonly warband: Warband }): ReactNode {
  const { name, fighters } = warband;
  usePictures(fighters);
  const trait = warband.trait && TRAIT_WORDS[warband.trait];
  const legal = warbandProblems(warband, DEFAULT_OPTIONS).length === 0;
  return (
    <div className={styles.sheet}>
      <header>
        <h2 className="name">{shownTitle(name)}</h2>
        <p>
          {count(fighters.length, "fighter")} · {count(pointsOf(warband, DEFAULT_OPTIONS), "point")}
          {!legal && " · Draft: outside the usual limits"}
          {trait && ` · ${trait.name}, if traits are on: ${trait.sentence}`}
        </p>
      </header>
      <div className={styles.cards}>
        {numbered(fighters, "A").map(({ member, id, number }) => (
          <FighterCard key={id} recruit={member} number={number} />
        ))}
      </div>
      <QuickReference />
    </div>
  );
}

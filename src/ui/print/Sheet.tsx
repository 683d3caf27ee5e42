import type { ReactNode } from "react";
import { muster } from "../../core/roll-call";
import { DEFAULT_OPTIONS } from "../../rules/might/options";
import { pointsOf, warbandProblems, type Warband } from "../../rules/might/warband";
import { TRAIT_WORDS } from "../../words/might/traits";
import { count } from "../../words/numbers";
import { usePictures } from "../table/usePictures";
import { FighterCard } from "./FighterCard";
import { QuickReference } from "./QuickReference";
import styles from "./Sheet.module.css";

/** The paper itself: nothing else on the screen is printed. */
export function Sheet({ warband }: { readonly warband: Warband }): ReactNode {
  const { name, fighters } = warband;
  usePictures(fighters);
  const trait = warband.trait && TRAIT_WORDS[warband.trait];
  const legal = warbandProblems(warband, DEFAULT_OPTIONS.points).length === 0;
  return (
    <div className={styles.sheet}>
      <header>
        <h2 className="name">{name}</h2>
        <p>
          {count(fighters.length, "fighter")} · {count(pointsOf(warband), "point")}
          {!legal && " · Draft: outside the usual limits"}
          {trait && ` · ${trait.name}, if traits are on: ${trait.sentence}`}
        </p>
      </header>
      <div className={styles.cards}>
        {muster(fighters, "A").map(({ member, id, number }) => (
          <FighterCard key={id} recruit={member} number={number} />
        ))}
      </div>
      <QuickReference />
    </div>
  );
}

import type { ReactNode } from "react";
import { numbered } from "../../../base/core/numbering";
import { shownTitle } from "../../../base/words/shown-name";
import { usePictures } from "../../../shared/kit/icons/usePictures";
import { optionsFor } from "../../files/carried-rules";
import { warbandProblems, type Warband } from "../../rules/warband";
import { TRAIT_WORDS } from "../../words/traits";
import { warbandTally } from "../../words/warband";
import { usePictured } from "../warbands/pictured";
import { FighterCard } from "./FighterCard";
import { QuickReference } from "./QuickReference";
import styles from "./Sheet.module.css";

/** The paper itself: nothing else on the screen is printed. */
export function Sheet({ warband }: { readonly warband: Warband }): ReactNode {
  const { name, rules } = warband;
  const options = optionsFor(warband);
  const fighters = usePictured(warband.fighters, options);
  usePictures(fighters);
  const trait = warband.trait && TRAIT_WORDS[warband.trait];
  const legal = warbandProblems(warband, options).length === 0;
  return (
    <div className={styles.sheet}>
      <header>
        <h2 className="name">{shownTitle(name)}</h2>
        <p>
          {warbandTally(warband, options)}
          {!legal && ` · Draft: outside ${rules ? "their" : "the usual"} limits`}
          {trait && ` · ${trait.name}, if traits are on: ${trait.sentence}`}
        </p>
      </header>
      <div className={styles.cards}>
        {numbered(fighters, "A").map(({ member, id, number }) => (
          <FighterCard key={id} recruit={member} options={options} number={number} />
        ))}
      </div>
      <QuickReference options={options} />
    </div>
  );
}

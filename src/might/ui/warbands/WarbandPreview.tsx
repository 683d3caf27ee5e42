import type { ReactNode } from "react";
import { shownName } from "../../../base/words/shown-name";
import { ListPreview } from "../../../shared/editors/import/ListPreview";
import { optionsFor } from "../../files/carried-rules";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { className } from "../../words/classes";
import { TRAIT_WORDS } from "../../words/traits";
import { recruitName } from "../../words/warband";
import { Changes } from "./Changes";
import { usePictured } from "./pictured";
import styles from "./Rules.module.css";

interface Props {
  readonly list: Warband;
  /** Stands beside its house rules, if it has any. */
  readonly children?: ReactNode;
}

export function WarbandPreview({ list: warband, children }: Props): ReactNode {
  const options = optionsFor(warband);
  const members = usePictured(warband.fighters, options);
  const trait = warband.trait && TRAIT_WORDS[warband.trait];
  return (
    <ListPreview
      members={members}
      colour={warband.colour}
      headings={["Fighter", "Class", "Might"]}
      cells={(recruit) => [recruitName(recruit, options), className(recruit.class, options), recruit.might]}
    >
      {trait && (
        <p>
          <strong>{trait.name}.</strong> {trait.sentence}
        </p>
      )}
      {warband.rules && (
        <div className={styles.choice}>
          <p>
            It carries the house rules <strong>{shownName(warband.rules.name)}</strong>.
          </p>
          {children}
          <Changes before={DEFAULT_OPTIONS} after={options} from="the author’s game" open />
        </div>
      )}
    </ListPreview>
  );
}

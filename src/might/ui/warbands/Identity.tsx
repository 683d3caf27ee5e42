import type { ReactNode } from "react";
import styles from "../../../shared/editors/builder/Builder.module.css";
import { NameAndColour } from "../../../shared/editors/builder/NameAndColour";
import { TRAITS } from "../../rules/traits";
import type { Warband } from "../../rules/warband";
import { TRAIT_WORDS } from "../../words/traits";

interface Props {
  readonly warband: Warband;
  readonly change: (change: Partial<Warband>, field: string) => void;
}

export function Identity({ warband, change }: Props): ReactNode {
  return (
    <section className={`panel ${styles.identity ?? ""}`} aria-label="Name, colour and trait">
      <NameAndColour label="Warband name" whole={warband} change={change} />
      <label>
        <span className="eyebrow">Trait</span>
        <select
          value={warband.trait ?? ""}
          onChange={({ target }) =>
            change({ trait: TRAITS.find((trait) => trait === target.value) }, "trait")
          }
        >
          <option value="">None</option>
          {TRAITS.map((trait) => (
            <option key={trait} value={trait} title={TRAIT_WORDS[trait].sentence}>
              {TRAIT_WORDS[trait].name}
            </option>
          ))}
        </select>
      </label>
      <p className="muted">
        {warband.trait && TRAIT_WORDS[warband.trait].sentence} A trait counts only when the house rule is on.
      </p>
    </section>
  );
}

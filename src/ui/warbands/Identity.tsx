import type { ReactNode } from "react";
import { TRAITS } from "../../rules/might/traits";
import type { Warband } from "../../rules/might/warband";
import { TRAIT_WORDS } from "../../words/might/traits";
import { NameAndColour } from "../builder/NameAndColour";
import styles from "../builder/Builder.module.css";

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

import type { ReactNode } from "react";
import { COLOUR_NAMES, COLOURS } from "../../core/colours";
import { TRAITS } from "../../rules/might/traits";
import type { Warband } from "../../rules/might/warband";
import { TRAIT_WORDS } from "../../words/might/traits";
import { capital } from "../../words/phrase";
import type { Editing } from "./useEditing";
import styles from "./WarbandEditor.module.css";

interface Props {
  readonly warband: Warband;
  readonly change: Editing["change"];
}

export function Identity({ warband, change }: Props): ReactNode {
  return (
    <section className={`panel ${styles.identity ?? ""}`} aria-label="Name, colour and trait">
      <label>
        <span className="eyebrow">Warband name</span>
        <input
          className={styles.name}
          value={warband.name}
          onChange={({ target }) => change({ name: target.value }, "name")}
        />
      </label>
      <fieldset>
        <legend className="eyebrow">Colour</legend>
        {COLOUR_NAMES.map((colour) => (
          <input
            key={colour}
            type="radio"
            name="colour"
            aria-label={capital(colour)}
            title={capital(colour)}
            style={{ background: COLOURS[colour] }}
            checked={warband.colour === colour}
            onChange={() => change({ colour }, "colour")}
          />
        ))}
      </fieldset>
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

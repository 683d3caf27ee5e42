import type { ReactNode } from "react";
import { COLOUR_NAMES, COLOURS, type Colour } from "../../../base/core/colours";
import { capital } from "../../../base/words/phrase";
import styles from "./Builder.module.css";

interface Identity {
  readonly name: string;
  readonly colour?: Colour;
}

interface Props {
  readonly label: string;
  readonly whole: Identity;
  readonly change: (change: Partial<Identity>, field: string) => void;
}

export function NameAndColour({ label, whole, change }: Props): ReactNode {
  return (
    <>
      <label>
        <span className="eyebrow">{label}</span>
        <input
          className={styles.name}
          value={whole.name}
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
            checked={whole.colour === colour}
            onChange={() => change({ colour }, "colour")}
          />
        ))}
      </fieldset>
    </>
  );
}

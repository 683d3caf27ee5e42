import { range } from "es-toolkit";
import type { ReactNode } from "react";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { NEEDS_BOUNDS } from "../../rules/option-bounds";
import { DEFAULT_OPTIONS, type Needs } from "../../rules/options";
import { OPTION_WORDS } from "../../words/options";
import styles from "./Workshop.module.css";

const ROWS = ["Under half", "Weaker", "Equal", "Stronger", "Over double"] as const;

interface Props {
  readonly needs: Needs;
  readonly onChange: (needs: Needs) => void;
}

export function AttackTable({ needs, onChange }: Props): ReactNode {
  const { label, rule } = OPTION_WORDS.needs;
  const backwards = needs.some((number, row) => number > (needs[row - 1] ?? number));

  function set(row: number, number: number): void {
    const next: [...Needs] = [...needs];
    next[row] = number;
    onChange(next);
  }

  return (
    <fieldset className={styles.needs}>
      <legend>
        <strong>{label}</strong>{" "}
        <span className="muted">What a die needs, by the attacker’s Might against its target’s.</span>{" "}
        <RuleLink rule={rule} />
      </legend>
      {ROWS.map((name, row) => (
        <label key={name} data-changed={needs[row] !== DEFAULT_OPTIONS.needs[row]}>
          {name}
          <select
            aria-label={name}
            value={needs[row]}
            onChange={({ target }) => set(row, Number(target.value))}
          >
            {range(NEEDS_BOUNDS.least, NEEDS_BOUNDS.most + 1).map((number) => (
              <option key={number} value={number}>
                {number}+
              </option>
            ))}
          </select>
        </label>
      ))}
      <p role="status" className={styles.warning}>
        {backwards && "Somewhere in this table, more Might makes it harder to hit."}
      </p>
    </fieldset>
  );
}

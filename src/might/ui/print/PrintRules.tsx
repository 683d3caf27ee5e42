import { useState, type ReactNode } from "react";
import type { HouseRules } from "../../rules/options";
import { Booklet } from "./Booklet";
import { Preview } from "./Preview";
import { RulesSheet } from "./RulesSheet";

interface Props {
  readonly rules: HouseRules;
  readonly onClose: () => void;
}

export function PrintRules({ rules, onClose }: Props): ReactNode {
  const [whole, setWhole] = useState(false);
  const choice = (label: string, value: boolean): ReactNode => (
    <label>
      <input type="radio" name="printed" checked={whole === value} onChange={() => setWhole(value)} /> {label}
    </label>
  );
  return (
    <Preview
      title="Print the rules"
      onClose={onClose}
      tools={
        <>
          {choice("One-page sheet", false)}
          {choice("Full booklet", true)}
          <p className="muted">A4 or Letter.</p>
        </>
      }
    >
      {whole ? <Booklet rules={rules} /> : <RulesSheet rules={rules} />}
    </Preview>
  );
}

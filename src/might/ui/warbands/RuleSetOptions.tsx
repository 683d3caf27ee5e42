import { groupBy } from "es-toolkit";
import type { ReactNode } from "react";
import { shownTitle } from "../../../base/words/shown-name";
import { AUTHORS_RULES } from "../../content/house-rules";
import type { RuleSet } from "./rule-sets";

/** The options of a menu of rules, the author's first. */
export function RuleSetOptions({ sets }: { readonly sets: readonly RuleSet[] }): ReactNode {
  const groups = Object.entries(groupBy(sets, ({ id }) => (id === undefined ? "Ready-made" : "Yours")));
  return (
    <>
      <option value={AUTHORS_RULES.id}>{AUTHORS_RULES.rules.name}</option>
      {groups.map(([label, members]) => (
        <optgroup key={label} label={label}>
          {members.map(({ key, value }) => (
            <option key={key} value={key}>
              {shownTitle(value.name).trim() || "Unnamed"}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}

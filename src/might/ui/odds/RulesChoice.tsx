import type { ReactNode } from "react";
import { shownTitle } from "../../../base/words/shown-name";
import type { Item } from "../../../shared/library/items";
import { refTo, type Ref } from "../../../shared/library/refs";
import { AUTHORS_RULES } from "../../content/house-rules";
import type { HouseRules } from "../../rules/options";
import { HOUSE_RULES } from "../../store/catalogues";
import { askBy, rulesNow } from "../../store/odds";
import styles from "./Calculator.module.css";
import { Pick } from "./Fields";

interface Props {
  readonly rules: Ref<HouseRules>;
  readonly saved: readonly Item<HouseRules>[];
}

export function RulesChoice({ rules, saved }: Props): ReactNode {
  const offered: [Ref<HouseRules>, string][] = [
    ...HOUSE_RULES.ready.map(({ id, value }): [Ref<HouseRules>, string] => [
      { from: "ready", id },
      value.name,
    ]),
    ...saved.map(({ id, value }): [Ref<HouseRules>, string] => [refTo(value, id), value.name]),
  ];
  const now = rulesNow(rules, saved);
  const listed = offered.find(
    ([ref]) => "id" in ref && "id" in rules && ref.from === rules.from && ref.id === rules.id,
  );
  if (!listed) offered.push([rules, now?.name ?? "Deleted rules"]);
  return (
    <div className={`panel ${styles.whole ?? ""}`}>
      <Pick
        label="Rules"
        value={listed?.[0] ?? rules}
        choices={offered.map(([ref, name]) => [ref, shownTitle(name) || "Unnamed"])}
        onChange={askBy}
      />
      {!now && (
        <p className="toned" data-tone="warn" role="note">
          Those rules are no longer in the library. These odds are for{" "}
          {AUTHORS_RULES.rules.name.toLowerCase()}.
        </p>
      )}
    </div>
  );
}

import { useState, type ReactNode } from "react";
import { Redirect } from "wouter";
import { ItemShelves, type Shelving } from "../../../shared/library/ItemShelves";
import { AUTHORS_RULES, READY_RULES } from "../../content/house-rules";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { DEFAULT_OPTIONS, type HouseRules } from "../../rules/options";
import { planGame } from "../../store/planned-game";
import { authorsFor } from "../../store/rules-draft";
import { ruleChanges } from "../../words/changes";
import { ImportRules } from "./ImportRules";
import { ShareRules } from "./ShareRules";

const MOST_LISTED = 4;

function tally({ options }: HouseRules): string {
  const changes = ruleChanges(authorsFor(options), options).map(({ text }) => text);
  const more = changes.length - MOST_LISTED;
  return (
    [...changes.slice(0, MOST_LISTED), ...(more > 0 ? [`${more} more`] : [])].join(" · ") ||
    "The author’s game, unchanged."
  );
}

const SHELVING: Shelving<HouseRules> = {
  format: HOUSE_RULES_FORMAT,
  path: "workshop",
  blank: () => ({ name: "My rules", options: DEFAULT_OPTIONS }),
  ready: READY_RULES.filter((each) => each !== AUTHORS_RULES).map(({ id, rules, summary }) => ({
    id,
    value: rules,
    description: summary,
  })),
  empty: "Rewrite the game in the workshop: begin a new set, or copy a ready one.",
  tally,
  problem: () => undefined,
  plan: (rules) => planGame({ rules }),
  exports: (rules) => <ShareRules rules={rules} />,
};

export function HouseRulesShelf(): ReactNode {
  const [importing, setImporting] = useState(false);
  return (
    <>
      <ItemShelves shelving={SHELVING} onImport={() => setImporting(true)} />
      {importing && <ImportRules onClose={() => setImporting(false)} />}
    </>
  );
}

/** The workshop needs a set to work on. */
export function ToShelf(): ReactNode {
  return <Redirect to="/library/house-rules" replace />;
}

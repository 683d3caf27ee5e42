import { useMemo, type ReactNode } from "react";
import { useLocation } from "wouter";
import { count } from "../../../base/words/numbers";
import { SharedPage } from "../../../shared/editors/import/SharedPage";
import { refTo } from "../../../shared/library/refs";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { readRulesCode } from "../../files/rules-link";
import type { HouseRules } from "../../rules/options";
import { planGame } from "../../store/planned-game";
import { authorsFor } from "../../store/rules-draft";
import { ruleChanges } from "../../words/changes";
import { Changes } from "./Changes";

function Preview({ list }: { readonly list: HouseRules }): ReactNode {
  return <Changes options={list.options} />;
}

export function SharedRules({ code }: { readonly code: string }): ReactNode {
  const [, navigate] = useLocation();
  const read = useMemo(() => readRulesCode(code), [code]);
  return (
    <SharedPage
      format={HOUSE_RULES_FORMAT}
      path="workshop"
      nameLabel="Name of these rules"
      read={read}
      onPlay={(rules) => navigate(planGame({ rules: refTo(rules) }))}
      standing={({ options }) => ({
        tally: `${count(ruleChanges(authorsFor(options), options).length, "change")} to the author’s game`,
        verdict: "Ready to play",
        flaws: [],
      })}
      Preview={Preview}
    />
  );
}

import type { ReactNode } from "react";
import { OptionCard, RulesFold } from "../../../shared/editors/set-up/RulesFold";
import type { Options } from "../../rules/options";
import { changedOptions, MISSION_SETTINGS, optionsOf, type OptionsDraft } from "../../store/options-draft";
import { OPTION_WORDS } from "../../words/options";
import { OptionControl } from "./OptionControl";
import { SavedSets } from "./SavedSets";

interface Props {
  readonly draft: OptionsDraft;
  readonly onChange: (draft: OptionsDraft) => void;
}

export function HouseRules({ draft, onChange }: Props): ReactNode {
  const changed = changedOptions(optionsOf(draft));
  // Missions have a choice of their own on the screen.
  const shown = (Object.keys(OPTION_WORDS) as (keyof Options)[]).filter(
    (option) =>
      !["missions", "classes", "needs"].includes(option) &&
      (draft.missions !== "none" || !MISSION_SETTINGS.includes(option)),
  );
  return (
    <RulesFold
      changed={changed.map((option) => OPTION_WORDS[option].label)}
      authors={draft.missions === "none"}
      sets={<SavedSets draft={draft} onChange={onChange} />}
    >
      {shown.map((option) => (
        <OptionCard key={option} words={OPTION_WORDS[option]} changed={changed.includes(option)}>
          {(labelled) => (
            <OptionControl option={option} labelled={labelled} draft={draft} onChange={onChange} />
          )}
        </OptionCard>
      ))}
    </RulesFold>
  );
}

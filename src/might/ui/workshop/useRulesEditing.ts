import { useState } from "react";
import { deepEqual } from "../../../base/core/equal";
import { recorded, redone, undone, type History } from "../../../shared/editors/boards/edit-history";
import type { Undoable } from "../../../shared/editors/boards/EditorPage";
import type { HouseRules } from "../../rules/options";
import { rulesDraftOf, soundRules, type RulesDraft } from "../../store/rules-draft";

interface Step {
  readonly typed: RulesDraft;
  readonly rules: HouseRules;
}

export interface RulesEditing {
  readonly draft: RulesDraft;
  /** A run of changes to one `field` is undone as one. */
  readonly change: (draft: RulesDraft, field?: string) => void;
}

function begun(rules: HouseRules): History<Step> {
  return { past: [], draft: { typed: rulesDraftOf(rules), rules }, future: [] };
}

/** Saves as much of each change as can be played. */
export function useRulesEditing(
  saved: HouseRules,
  save: (rules: HouseRules) => void,
): RulesEditing & Undoable {
  const [own, setHistory] = useState(() => begun(saved));
  // Once something else has changed the set, a step back would throw that change away too.
  const history = deepEqual(own.draft.rules, saved) ? own : begun(saved);

  function go(next: History<Step>): void {
    setHistory(next);
    if (!deepEqual(next.draft.rules, saved)) save(next.draft.rules);
  }

  function change(typed: RulesDraft, field?: string): void {
    // On the way to an impossible 100 came 1 and 10, which nobody meant.
    const before = (field !== undefined && field === history.run && history.past.at(-1)) || history.draft;
    go(recorded(history, { typed, rules: soundRules(typed, before.rules) }, field));
  }

  return {
    draft: history.draft.typed,
    change,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    undo: () => go(undone(history)),
    redo: () => go(redone(history)),
  };
}

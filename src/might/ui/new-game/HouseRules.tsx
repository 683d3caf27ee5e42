import { pick, union, uniq } from "es-toolkit";
import { Hammer, RotateCcw } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { shownTitle } from "../../../base/words/shown-name";
import styles from "../../../shared/editors/set-up/HouseRules.module.css";
import { ItemChoice } from "../../../shared/editors/set-up/ItemChoice";
import { RulesFold } from "../../../shared/editors/set-up/RulesFold";
import { useChoice } from "../../../shared/editors/set-up/useChoice";
import { Button } from "../../../shared/kit/Button";
import { addItem, useShelf } from "../../../shared/library/items";
import { refTo, type Ref } from "../../../shared/library/refs";
import { AUTHORS_RULES } from "../../content/house-rules";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import type { Options, HouseRules as RuleSet } from "../../rules/options";
import { HOUSE_RULES } from "../../store/catalogues";
import { changedOptions, MISSION_SETTINGS, optionsOf, type OptionsDraft } from "../../store/options-draft";
import { choosing, MATCH_SETTINGS, overridden, upToDate, type Basis } from "../../store/rules-basis";
import { authorsFor, rulesDraftOf, soundRules } from "../../store/rules-draft";
import { ruleChanges } from "../../words/changes";
import { OPTION_WORDS } from "../../words/options";
import { GROUPS, optionsIn } from "../workshop/groups";
import { isPlain, OptionField } from "../workshop/OptionField";

interface Props {
  readonly draft: OptionsDraft;
  /** The set that the draft came from. Without one, it is told from the draft. */
  readonly basis?: Basis | undefined;
  /** Any one rule may be changed here, as a what-if needs. */
  readonly anyRule?: boolean;
  readonly onChange: (draft: OptionsDraft, basis?: Basis) => void;
}

/** Chooses a set of rules, and the few settings that belong to one match. The workshop edits the rest. */
export function HouseRules({ draft, basis: given, anyRule = false, onChange }: Props): ReactNode {
  const [, navigate] = useLocation();
  const { items } = useShelf(HOUSE_RULES_FORMAT);
  const [picked, setPicked] = useState<Basis>();
  const [extras, setExtras] = useState<readonly (keyof Options)[]>([]);
  const options = optionsOf(draft);
  const basis = given ?? picked ?? upToDate({ options: draft }, items).basis;
  const { ref, seen } = basis;
  const isGone = ref.from === "library" && !items.some(({ id }) => id === ref.id);
  const choice = useChoice(HOUSE_RULES, isGone ? refTo(seen) : ref);
  const isAuthors = ref.from === "ready" && ref.id === AUTHORS_RULES.id;

  const own = overridden(draft, basis);
  const usual = [...MATCH_SETTINGS, ...(draft.missions === "none" ? [] : MISSION_SETTINGS)];
  // A game planned without a set may have changed anything, and nothing that counts may be hidden.
  const shown = uniq([
    ...usual,
    ...(Object.keys(OPTION_WORDS) as (keyof Options)[]).filter(
      (each) => own.includes(each) || extras.includes(each),
    ),
  ]).filter(isPlain);
  const differences = ruleChanges(authorsFor(options), options).filter(
    ({ option }) => option !== "missions" && !(isPlain(option) && shown.includes(option)),
  );
  const changed = changedOptions(options);

  function adopt(next: OptionsDraft, from: Basis | undefined, kept: readonly (keyof Options)[] = []): void {
    setPicked(from);
    setExtras(kept);
    onChange(next, from);
  }

  function choose(chosen: Ref<RuleSet>): void {
    const next = choosing(chosen, { options: draft, basis });
    adopt(next.options, next.basis);
  }

  function openWorkshop(): void {
    if (ref.from === "library" && !isGone) {
      navigate(`/workshop/${ref.id}`);
      return;
    }
    const name = isAuthors ? "My rules" : seen.name;
    // This match's handicaps and missions stay out of the new set.
    const base = rulesDraftOf(seen).options;
    const typed = { ...draft, ...pick(base, [...MATCH_SETTINGS, ...MISSION_SETTINGS, "missions"]) };
    const rules = soundRules({ ...rulesDraftOf({ name, options }), options: typed }, seen);
    const id = addItem(HOUSE_RULES_FORMAT, rules, ref.from === "ready" && !isAuthors ? "copy" : undefined);
    adopt(draft, { ref: refTo(rules, id), seen: rules });
    navigate(`/workshop/${id}`);
  }

  const sets = (
    <div className={styles.sets}>
      <ItemChoice aria-label="Set of rules" choice={choice} onChoose={choose} />
      <Button onClick={openWorkshop}>
        <Hammer /> {ref.from === "library" && !isGone ? "Edit in the workshop" : "Rewrite in the workshop"}
      </Button>
      <Button aria-disabled={own.length === 0} onClick={() => choose(choice.chosen.ref)}>
        <RotateCcw /> {isAuthors ? "Use the author’s rules" : "Use the set as it is"}
      </Button>
      <p className="muted">{choice.chosen.summary}</p>
      {differences.length > 0 && (
        <ul aria-label="What differs from the author’s game">
          {differences.map(({ option, class: id = "", text }) => (
            <li key={`${option}/${id}`}>{text}</li>
          ))}
        </ul>
      )}
      <h3 className="eyebrow">For this match</h3>
      {anyRule && (
        <select
          aria-label="Change another rule"
          value=""
          onChange={({ target }) => setExtras([...extras, target.value as keyof Options])}
        >
          <option value="">Change another rule…</option>
          {GROUPS.map((group) => (
            <optgroup key={group} label={group}>
              {optionsIn(group, draft)
                .filter((option) => option !== "missions" && !shown.includes(option))
                .map((option) => (
                  <option key={option} value={option}>
                    {OPTION_WORDS[option].label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      )}
    </div>
  );

  return (
    <RulesFold
      changed={changed.map((option) => OPTION_WORDS[option].label)}
      authors={draft.missions === "none"}
      name={isAuthors ? undefined : shownTitle(seen.name)}
      sets={sets}
    >
      {shown.map((option) => (
        <OptionField
          key={option}
          option={option}
          draft={draft}
          changed={changed.includes(option)}
          // A field must not vanish as its typing passes through the set's own value.
          onChange={(next) => adopt(next, basis, union(extras, [option]))}
        />
      ))}
    </RulesFold>
  );
}

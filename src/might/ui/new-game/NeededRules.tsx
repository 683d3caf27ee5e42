import { uniqWith } from "es-toolkit";
import type { ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { shownName } from "../../../base/words/shown-name";
import styles from "../../../shared/editors/set-up/HouseRules.module.css";
import { Button } from "../../../shared/kit/Button";
import { refLike, type Ref } from "../../../shared/library/refs";
import type { HouseRules, Options } from "../../rules/options";
import { warbandProblems, type Warband } from "../../rules/warband";
import { HOUSE_RULES } from "../../store/catalogues";
import { playAlike } from "../../store/rules-basis";

interface Props {
  readonly warbands: readonly (Warband | null)[];
  readonly options: Options;
  readonly onUse: (rules: Ref<HouseRules>) => void;
}

/** Offers the rules that a chosen warband was built for, unless they are in force. */
export function NeededRules({ warbands, options, onUse }: Props): ReactNode {
  const needs = warbands.flatMap((warband) => {
    const rules = warband?.rules;
    if (!rules) return [];
    const faults = (under: Options): number => warbandProblems(warband, under).length;
    const isMet = playAlike(rules.options, options) && faults(options) <= faults(rules.options);
    return isMet ? [] : [{ name: warband.name, rules }];
  });
  return uniqWith(needs, (one, other) => deepEqual(one.rules, other.rules)).map(({ name, rules }, index) => (
    <div key={index} className={`panel ${styles.offer ?? ""}`}>
      <p role="status">
        {shownName(name)} was built for the house rules “{shownName(rules.name)}”, and this game’s rules
        differ from those.
      </p>
      <Button onClick={() => onUse(refLike(HOUSE_RULES, rules))}>Use “{shownName(rules.name)}”</Button>
    </div>
  ));
}

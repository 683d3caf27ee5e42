import type { ReactNode } from "react";
import { Words } from "../../../shared/kit/Words";
import { openRules } from "../../../shared/reference/drawer";
import { CardTitle } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import type { Attack } from "../../rules/state";
import { attackVerb, MODIFIER_RULES, modifierLabel, needsLabel } from "../../words/attack";
import { named } from "../../words/names";
import { useView } from "../context";

/** Who is attacked, the roll needed, and each step of why, linked to its rule. */
export function AttackHeading({ attack }: { readonly attack: Attack }): ReactNode {
  const view = useView();
  const { attackerMight, targetMight, targetNumber, modifiers, needs } = attack;
  return (
    <>
      <CardTitle aside={`hits on ${needsLabel(needs)}`}>
        <Words phrase={[`${attackVerb(attack)} `, named(view, attack.target)]} />
      </CardTitle>
      <div className={styles.chips}>
        <button type="button" title="The attack table" onClick={() => openRules("M26")}>
          Might {attackerMight} v {targetMight}: {needsLabel(targetNumber)}
        </button>
        {modifiers.map((modifier) => (
          <button
            key={modifier.name}
            type="button"
            data-tone={modifier.value > 0 ? "good" : "bad"}
            onClick={() => openRules(MODIFIER_RULES[modifier.name])}
          >
            {modifierLabel(modifier)}
          </button>
        ))}
      </div>
    </>
  );
}

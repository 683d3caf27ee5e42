import type { ReactNode } from "react";
import { Words } from "../../../shared/kit/Words";
import { openRules } from "../../../shared/reference/drawer";
import { CardTitle } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import type { Attack } from "../../rules/state";
import { attackVerb, modifierLabel, modifierRule, modifiersShown, needsLabel } from "../../words/attack";
import { ruleInForce } from "../../words/citing";
import { named } from "../../words/names";
import { useView } from "../context";

/** Who is attacked, the roll needed, and each step of why, linked to its rule. */
export function AttackHeading({ attack }: { readonly attack: Attack }): ReactNode {
  const view = useView();
  const { attackerMight, targetMight, targetNumber, needs } = attack;
  return (
    <>
      <CardTitle aside={`hits on ${needsLabel(needs)}`}>
        <Words phrase={[`${attackVerb(attack)} `, named(view, attack.target)]} />
      </CardTitle>
      <div className={styles.chips}>
        <button
          type="button"
          title="The attack table"
          onClick={() => openRules(ruleInForce("M26", view.options, "needs"))}
        >
          Might {attackerMight} v {targetMight}: {needsLabel(targetNumber)}
        </button>
        {modifiersShown(attack).map((modifier) => (
          <button
            key={modifier.name}
            type="button"
            data-tone={modifier.value > 0 ? "good" : "bad"}
            onClick={() => openRules(modifierRule(modifier, view.options))}
          >
            {modifierLabel(modifier)}
          </button>
        ))}
      </div>
    </>
  );
}

import type { ReactNode } from "react";
import { openRules } from "../../store/rules-drawer";
import styles from "./RuleLink.module.css";

/** Opens the rule in the `RulesDrawer`, which the screen must render. */
export function RuleLink({ rule }: { readonly rule: string }): ReactNode {
  return (
    <button
      type="button"
      className={styles.link}
      aria-label={`Read rule ${rule}`}
      onClick={() => openRules(rule)}
    >
      {rule}
    </button>
  );
}

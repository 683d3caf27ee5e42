import type { ReactNode } from "react";
import { openRules } from "./drawer";
import styles from "./RuleLink.module.css";

interface Props {
  readonly rule: string;
  readonly onOpen?: (rule: string) => void;
}

/** By default, opens the rule in the `RulesDrawer`, which the screen must render. */
export function RuleLink({ rule, onOpen = openRules }: Props): ReactNode {
  return (
    <button
      type="button"
      className={styles.link}
      aria-label={`Read rule ${rule}`}
      onClick={() => onOpen(rule)}
    >
      {rule}
    </button>
  );
}

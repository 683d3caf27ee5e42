import { RotateCcw } from "lucide-react";
import { useDeferredValue, useMemo, useRef, type ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import type { Options } from "../../rules/options";
import { authorsFor } from "../../store/rules-draft";
import { ruleChanges, type RuleChange } from "../../words/changes";
import { Effect } from "./Effect";
import styles from "./Workshop.module.css";

interface Props {
  readonly options: Options;
  readonly onRevert?: (change: RuleChange) => void;
}

/** What differs from the author's game, and what each difference does. */
export function Changes({ options, onRevert }: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  // The charts may lag behind the typing.
  const after = useDeferredValue(options);
  const changes = useMemo(() => {
    const before = authorsFor(after);
    return ruleChanges(before, after).map((change) => ({
      change,
      effect: <Effect before={before} after={after} change={change} />,
    }));
  }, [after]);
  return (
    <div ref={list} tabIndex={-1} className={styles.changes}>
      {changes.length === 0 && <p className="muted">Nothing yet: this is the author’s game.</p>}
      <ul>
        {changes.map(({ change, effect }) => (
          <li key={`${change.option}/${change.class ?? ""}`} className="panel">
            <header>
              <p>{change.text}</p>
              {onRevert && (
                <Button
                  look="quiet"
                  aria-label={`Revert ${change.text}`}
                  title="Back to the author’s"
                  onClick={() => {
                    onRevert(change);
                    list.current?.focus({ preventScroll: true });
                  }}
                >
                  <RotateCcw />
                </Button>
              )}
            </header>
            {effect}
          </li>
        ))}
      </ul>
    </div>
  );
}

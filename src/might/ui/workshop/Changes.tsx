import { RotateCcw } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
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

function keyOf({ option, class: id = "" }: RuleChange): string {
  return `${option}/${id}`;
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
  const [charted, setCharted] = useState(true);

  const seen = useRef(after);
  // The list follows the editing. Only its own pane is scrolled, or on a phone the field would leave the screen.
  useEffect(() => {
    const edited = ruleChanges(seen.current, after).map(keyOf);
    seen.current = after;
    const item =
      list.current?.querySelector("ul")?.children[
        changes.findIndex(({ change }) => edited.includes(keyOf(change)))
      ];
    const pane = list.current?.closest("aside");
    if (item && pane)
      pane.scrollBy({ top: item.getBoundingClientRect().top - pane.getBoundingClientRect().top });
  }, [after, changes]);

  return (
    <div ref={list} tabIndex={-1} className={styles.changes}>
      {changes.length === 0 && <p className="muted">Nothing yet: this is the author’s game.</p>}
      {changes.length > 0 && (
        <label>
          <input type="checkbox" checked={charted} onChange={({ target }) => setCharted(target.checked)} />{" "}
          Show what each change does
        </label>
      )}
      <ul>
        {changes.map(({ change, effect }) => (
          <li key={keyOf(change)} className="panel">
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
            {charted && effect}
          </li>
        ))}
      </ul>
    </div>
  );
}

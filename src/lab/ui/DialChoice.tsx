import { useMemo, type ReactNode } from "react";
import { must } from "../../base/core/result";
import page from "../../shared/editors/set-up/SetUpPage.module.css";
import type { MatchUp } from "../content/experiment";
import type { Mending } from "../content/sweep";
import { dialsOf } from "../run/search/sweep/dials";
import { mendingBy } from "../run/search/sweep/settings";
import { rangeFor, type SweepPlan } from "../store/sweep-plan";
import { Card } from "./Cards";
import { Typed } from "./Footer";
import lab from "./Lab.module.css";
import styles from "./Sweep.module.css";

interface Props {
  readonly matchUp: MatchUp;
  readonly typed: SweepPlan;
  readonly onEdit: (change: Partial<SweepPlan>) => void;
  readonly children: ReactNode;
}

const RANGE = [
  ["from", "From"],
  ["to", "To"],
  ["step", "Step"],
] as const;

const MENDINGS: Readonly<Record<Mending, string>> = {
  trimmed: "Trim a warband that no longer fits",
  waived: "Waive the limits if it no longer fits",
};

export function DialChoice({ matchUp, typed, onEdit, children }: Props): ReactNode {
  const dials = useMemo(() => dialsOf(matchUp), [matchUp]);
  const dial = dials.find(({ id }) => id === typed.dial);

  function choose(id: string): void {
    const chosen = dials.find((each) => each.id === id);
    onEdit({ dial: id, ...rangeFor(must(chosen, "dial")) });
  }

  return (
    <Card title="What to vary" tone="fate">
      <div className={styles.range}>
        <label className={lab.field}>
          <span className="eyebrow">Number</span>
          <select value={dial?.id ?? ""} onChange={({ target }) => choose(target.value)}>
            {!dial && (
              <option value="" disabled>
                Choose one
              </option>
            )}
            {[...new Set(dials.map(({ group }) => group))].map((group) => (
              <optgroup key={group} label={group}>
                {dials
                  .filter((each) => each.group === group)
                  .map(({ id, label, now }) => (
                    <option key={id} value={id}>
                      {label}
                      {now !== null && !Number.isNaN(now) && ` (now ${now})`}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        {RANGE.map(([field, label]) => (
          <Typed
            key={field}
            label={label}
            value={typed[field]}
            inputMode={dial?.bounds.whole ? "numeric" : "decimal"}
            onType={(text) => onEdit({ [field]: text })}
          />
        ))}
        {dial && matchUp.game === "might" && (
          <label className={page.tick}>
            <input
              type="checkbox"
              checked={typed.mend}
              onChange={({ target }) => onEdit({ mend: target.checked })}
            />
            {MENDINGS[mendingBy(dial)]}
          </label>
        )}
      </div>
      {children}
    </Card>
  );
}

import { ChevronRight } from "lucide-react";
import { useId, type ReactNode } from "react";
import { RuleLink } from "../../reference/RuleLink";
import styles from "./HouseRules.module.css";

interface FoldProps {
  /** The labels of the options that have been changed. */
  readonly changed: readonly string[];
  /** Whether, with none changed, this is the game as its author wrote it. */
  readonly authors: boolean;
  /** The set that they come from, if it has a name. */
  readonly name?: string | undefined;
  readonly sets?: ReactNode;
  readonly children: ReactNode;
}

export function RulesFold({ changed, authors, name, sets, children }: FoldProps): ReactNode {
  return (
    <details className={styles.rules}>
      <summary>
        <ChevronRight />
        <span className="name">House rules</span>
        {changed.length === 0 ? (
          <span className="muted">{authors ? "None: this is the author’s game" : "None"}</span>
        ) : (
          <span className="toned" data-tone="warn">
            {name ?? "Changed"}: {changed.join(", ")}
          </span>
        )}
      </summary>
      {sets}
      <div className={styles.options}>{children}</div>
    </details>
  );
}

/** What ties an option's control to its label and explanation. */
export interface Labelled {
  readonly id: string;
  readonly "aria-describedby": string;
}

interface CardProps {
  readonly words: { readonly label: string; readonly explanation: string; readonly rule: string };
  readonly changed: boolean;
  /** Why its value is impossible. */
  readonly problem?: string | undefined;
  readonly children: (labelled: Labelled) => ReactNode;
}

export function OptionCard({ words, changed, problem, children }: CardProps): ReactNode {
  const { label, explanation, rule } = words;
  const id = useId();
  return (
    <div className={styles.option} data-changed={changed}>
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-about` })}
      <p>
        <span id={`${id}-about`}>
          <em aria-live="polite">{problem && `${problem} `}</em>
          {changed && !problem && <strong>Changed. </strong>}
          {explanation}
        </span>{" "}
        <RuleLink rule={rule} />
      </p>
    </div>
  );
}

import type { ReactNode } from "react";
import { SOURCES, type Rule, type Source } from "../../base/words/book/book";
import { DepartureKey } from "./Departure";
import { DiagramPicture } from "./DiagramPicture";
import styles from "./RuleCard.module.css";
import { RuleLink } from "./RuleLink";
import { RuleRows } from "./RuleRows";

interface Props {
  readonly rule: Rule;
  readonly current?: boolean;
  /** Left out on paper, where nothing is a link. */
  readonly onFollow?: (rule: string) => void;
}

/** One rule names another in brackets, as in "cover (M22)". */
const REFERENCE = /\(([A-Z]\d+)\)/;

function linked(text: string, onFollow: (rule: string) => void): ReactNode {
  return text.split(REFERENCE).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className={styles.reference}>
        (<RuleLink rule={part} onOpen={onFollow} />)
      </span>
    ),
  );
}

export function RuleCard({ rule, current = false, onFollow }: Props): ReactNode {
  return (
    <article
      className={styles.rule}
      aria-label={`${rule.id} ${rule.title}`}
      aria-current={current}
      tabIndex={-1}
    >
      <h4>
        <span className={styles.id}>{rule.id}</span> {rule.title}
      </h4>
      {rule.passages.map(({ source, text, replaces }, index) => (
        <div key={index} className={styles.passage} data-source={source}>
          <p>
            <SourceTag source={source} /> {onFollow ? linked(text, onFollow) : text}
          </p>
          {replaces && (
            <p className={styles.replaced}>
              In place of: <SourceTag source={replaces.source} /> {replaces.text}
            </p>
          )}
        </div>
      ))}
      {rule.table && <RuleRows table={rule.table} />}
      {rule.table?.original && (
        <p className={styles.replaced}>
          <DepartureKey />
        </p>
      )}
      {rule.diagram && (
        <figure>
          <DiagramPicture diagram={rule.diagram} />
          <figcaption aria-hidden>{rule.diagram.caption}</figcaption>
          {rule.originalCaption && (
            <p className={styles.replaced}>Without house rules: {rule.originalCaption}</p>
          )}
        </figure>
      )}
    </article>
  );
}

export function SourceTag({ source }: { readonly source: Source }): ReactNode {
  return (
    <span className={styles.source} data-source={source}>
      {SOURCES[source].label}
    </span>
  );
}

import type { ReactNode } from "react";
import { SOURCES, type Rule, type RuleTable, type Source } from "../../base/words/book/book";
import { DiagramPicture } from "./DiagramPicture";
import styles from "./RuleCard.module.css";
import { RuleLink } from "./RuleLink";

interface Props {
  readonly rule: Rule;
  readonly current: boolean;
  readonly onFollow: (rule: string) => void;
}

/** One rule names another in brackets, as in "cover (M22)". */
const REFERENCE = /\(([A-Z]\d+)\)/;

export function RuleCard({ rule, current, onFollow }: Props): ReactNode {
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
      {rule.passages.map(({ source, text }) => (
        <p key={text}>
          <SourceTag source={source} />{" "}
          {text.split(REFERENCE).map((part, index) =>
            index % 2 === 0 ? (
              part
            ) : (
              <span key={index} className={styles.reference}>
                (<RuleLink rule={part} onOpen={onFollow} />)
              </span>
            ),
          )}
        </p>
      ))}
      {rule.table && <Rows table={rule.table} />}
      {rule.diagram && (
        <figure>
          <DiagramPicture diagram={rule.diagram} />
          <figcaption aria-hidden>{rule.diagram.caption}</figcaption>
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

function Rows({ table }: { readonly table: RuleTable }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {table.head.map((cell) => (
            <th key={cell} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(([first, ...rest]) => (
          <tr key={first}>
            <th scope="row">{first}</th>
            {rest.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

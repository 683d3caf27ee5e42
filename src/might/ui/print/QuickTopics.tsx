import type { ReactNode } from "react";
import { Departure } from "../../../shared/reference/Departure";
import { RuleRows } from "../../../shared/reference/RuleRows";
import type { QuickTopic } from "../../words/book/quick";

export function QuickTopics({ topics }: { readonly topics: readonly QuickTopic[] }): ReactNode {
  return topics.map(({ title, text, tables = [] }) => (
    <div key={title}>
      <h3 className="name">{title}</h3>
      <p>
        {text.map((span, index) =>
          typeof span === "string" ? (
            span
          ) : (
            <Departure key={index} original={span.original}>
              {span.house}
            </Departure>
          ),
        )}
      </p>
      {tables.map((table, index) => (
        <RuleRows key={index} table={table} />
      ))}
    </div>
  ));
}

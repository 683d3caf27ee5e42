import type { ReactNode } from "react";
import type { Saying } from "../../../base/words/phrase";
import { Words } from "../../kit/Words";
import { RuleLink } from "../../reference/RuleLink";

export function Problems({ problems }: { readonly problems: readonly Saying[] }): ReactNode {
  return problems.map(({ phrase, rule }, index) => (
    <p key={index} style={{ color: "var(--bad)" }}>
      <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
    </p>
  ));
}

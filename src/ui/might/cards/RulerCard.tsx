import type { ReactNode } from "react";
import { lengthOf, type Ruler } from "../../../store/might/ruler";
import { inches } from "../../../words/numbers";
import { Button } from "../../kit/Button";
import { RuleLink } from "../../rules/RuleLink";
import { Card, CardTitle, Hint } from "../../table/Card";
import { useTable } from "../context";

export function RulerCard({ ruler: [from, to] }: { readonly ruler: Ruler }): ReactNode {
  const { hand } = useTable();
  return (
    <Card label="Ruler">
      <CardTitle aside={from && to && inches(lengthOf(from, to))}>Ruler</CardTitle>
      <Hint>
        Click {from && !to ? "the other end" : "one end, then the other"}. It measures from the edge of a
        base, and between two fighters it shows sight. <RuleLink rule="M5" />
      </Hint>
      <Button onClick={() => hand.setState({ ruler: null })}>Put the ruler away</Button>
    </Card>
  );
}

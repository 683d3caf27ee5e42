import type { ReactNode } from "react";
import { inches } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint } from "../../../shared/table/Card";
import { lengthOf, type Ruler } from "../../store/ruler";
import { useSession } from "../context";

export function RulerCard({ ruler: [from, to] }: { readonly ruler: Ruler }): ReactNode {
  const { selection } = useSession();
  return (
    <Card label="Ruler">
      <CardTitle aside={from && to && inches(lengthOf(from, to))}>Ruler</CardTitle>
      <Hint>
        Click {from && !to ? "the other end" : "one end, then the other"}. It measures from the edge of a
        base, and between two fighters it shows sight. <RuleLink rule="M5" />
      </Hint>
      <Button onClick={() => selection.setState({ ruler: null })}>Put the ruler away</Button>
    </Card>
  );
}

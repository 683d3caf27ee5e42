import type { ReactNode } from "react";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle } from "../../../shared/table/Card";
import { useView } from "../context";

/** What a visitor needs to hear before the first roll. */
export function Welcome(): ReactNode {
  const { round, step, options } = useView();
  if (round > 1 || step.kind !== "roll-off-due") return null;
  return (
    <Card label="Welcome">
      <CardTitle>A battle in {options.rounds} rounds</CardTitle>
      <p>
        Take turns to pick a fighter. It rolls a die for its actions, and spends them to move and attack. The
        number on its base is its Might: both strength and health.
      </p>
      <p>
        Shrines earn Fate, which bends the dice. At the end, each kill scores {options.killVp} and each Fate
        left scores {options.fateVp}. <RuleLink rule="M34" />
      </p>
    </Card>
  );
}

import { UserRoundPlus } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "../../../shared/kit/Button";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle } from "../../../shared/table/Card";
import type { TableMode } from "../../../shared/table/table-mode";
import { leaveDemo, nextDemo, openDemo } from "../../store/demo";
import { useView } from "../context";
import { MightTable } from "../table/MightTable";

/** What a visitor needs to hear before the first roll. */
function Welcome(): ReactNode {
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

export function Demo(): ReactNode {
  const [session, setTable] = useState(openDemo);
  // A reload runs no clean-up, so it keeps even a finished game on show.
  const leave = useEffectEvent(() => leaveDemo(session));
  useEffect(() => () => leave(), []);
  const tableMode = useMemo((): TableMode => {
    const next = (look: ButtonLook): ReactNode => (
      <Button
        look={look}
        title="Clear the table for the next visitor"
        onClick={() => setTable(nextDemo(session))}
      >
        <UserRoundPlus /> Next player
      </Button>
    );
    return { kind: "demo", card: <Welcome />, tools: next("fate"), afterwards: next("primary") };
  }, [session]);
  return (
    <MightTable key={session.match.getState().match.record.id} session={session} tableMode={tableMode} />
  );
}

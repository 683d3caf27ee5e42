import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";
import type { ButtonLook } from "../../../shared/kit/Button";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle } from "../../../shared/table/Card";
import type { TableMode } from "../../../shared/table/table-mode";
import { isFresh, leaveDemo, nextDemo, openDemo } from "../../store/demo";
import { useView } from "../context";
import { MightTable } from "../table/MightTable";
import { NextPlayer } from "./NextPlayer";

/** What a visitor needs to hear before the first roll. */
function Welcome(): ReactNode {
  const view = useView();
  const { options } = view;
  if (!isFresh(view)) return null;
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
      <NextPlayer look={look} onNext={() => setTable(nextDemo(session))} />
    );
    return { kind: "demo", card: <Welcome />, tools: next("fate"), afterwards: next("primary") };
  }, [session]);
  return (
    <MightTable key={session.match.getState().match.record.id} session={session} tableMode={tableMode} />
  );
}

import { UserRoundPlus } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "../../../shared/kit/Button";
import type { TableMode } from "../../../shared/table/table-mode";
import { leaveDemo, nextDemo, openDemo } from "../../store/demo";
import { MightTable } from "../table/MightTable";
import { Welcome } from "./Welcome";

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

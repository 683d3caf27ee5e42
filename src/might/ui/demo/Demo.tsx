import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";
import type { ButtonLook } from "../../../shared/kit/Button";
import type { TableMode } from "../../../shared/table/table-mode";
import { leaveDemo, nextDemo, openDemo } from "../../store/demo";
import { MightGame } from "../game/MightGame";
import { NextPlayer } from "./NextPlayer";

export function Demo(): ReactNode {
  const [session, setTable] = useState(openDemo);
  // A reload runs no clean-up, so it keeps even a finished game on show.
  const leave = useEffectEvent(() => leaveDemo(session));
  useEffect(() => () => leave(), []);
  const tableMode = useMemo((): TableMode => {
    const next = (look: ButtonLook): ReactNode => (
      <NextPlayer session={session} look={look} onNext={() => setTable(nextDemo(session))} />
    );
    return { kind: "demo", tools: next("fate"), afterwards: next("primary") };
  }, [session]);
  return <MightGame key={session.match.getState().match.record.id} session={session} tableMode={tableMode} />;
}

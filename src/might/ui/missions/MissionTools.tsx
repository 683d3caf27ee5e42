import { Eye, EyeOff, ScrollText } from "lucide-react";
import { useState, type ReactNode } from "react";
import { opponent } from "../../../base/core/side";
import { KeyButton } from "../../../shared/table/Card";
import { useSeats } from "../../../shared/table/seats";
import { pending } from "../../rules/game";
import { hasSecrets } from "../../rules/secrets";
import { endPeek, peekAs } from "../../store/peek";
import { useSelection, useSession, useView } from "../context";
import { Curtain, useCurtain } from "./Curtain";
import { MissionReference } from "./MissionReference";
import styles from "./MissionReference.module.css";

/** What the top bar gains in a game with missions. */
export function MissionTools(): ReactNode {
  const view = useView();
  const { host, match } = useSession();
  const { A, B } = useSeats(match);
  const [open, setOpen] = useState(false);
  return (
    <>
      {hasSecrets(view) && !host.readOnly && !(A && B) && view.step.kind !== "missions" && <PeekButton />}
      <KeyButton className={styles.tool} shortcut="I" onPress={() => setOpen(true)}>
        <ScrollText /> Missions
      </KeyButton>
      {open && <MissionReference onClose={() => setOpen(false)} />}
    </>
  );
}

function PeekButton(): ReactNode {
  const session = useSession();
  const toPlay = pending(useView()).side ?? "A";
  const seats = useSeats(session.match);
  const peeking = useSelection("peek") !== null;
  const curtain = useCurtain();
  const [asking, setAsking] = useState(false);
  function press(): void {
    if (peeking) endPeek(session);
    else if (curtain) setAsking(true);
    else peekAs(session, seats[toPlay] ? opponent(toPlay) : toPlay);
  }
  return (
    <>
      <KeyButton className={styles.tool} shortcut="K" aria-pressed={peeking} onPress={press}>
        {peeking ? <EyeOff /> : <Eye />} Peek
      </KeyButton>
      {asking && (
        <Curtain
          title="Who is peeking?"
          sides={[toPlay, opponent(toPlay)]}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

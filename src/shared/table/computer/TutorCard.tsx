import { GraduationCap } from "lucide-react";
import { useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import { stateOf } from "../../../base/match/match";
import type { Verdict } from "../../../base/review/analysis";
import { plain } from "../../../base/words/phrase";
import type { Named } from "../../../base/words/sides";
import { Words } from "../../kit/Words";
import { viewOf, type SessionOf } from "../../session/session";
import { createTutor, type Tutor } from "../../session/tutor";
import { useAnnouncement } from "../announcements";
import { Buttons, Card, Hint, KeyButton } from "../Card";
import { useDrawnWhileShown } from "../card-marks";
import { useSeats } from "../seats";
import type { Shown } from "./shown";
import { TutorAbsent } from "./TutorSlot";
import styles from "./TutorCard.module.css";

interface Props<G extends Named> {
  readonly session: SessionOf<G>;
  readonly show: (command: G["command"], view: G["state"]) => Shown;
}

interface WarningProps<G extends Named> extends Props<G> {
  readonly tutor: Tutor<G>;
  readonly command: G["command"];
  readonly warning: Verdict<G>;
}

function Warning<G extends Named>({ session, show, tutor, command, warning }: WarningProps<G>): ReactNode {
  const { words, marks } = useMemo(() => show(command, viewOf(session)), [show, command, session]);
  useDrawnWhileShown(marks);
  const { A, B } = useSeats(session.match);
  const blind = !(A ?? B) && session.host.game.hasSecrets(stateOf(session.match.getState().match));
  const cost = `Your play would cost ${warning.price}.`;
  useAnnouncement("tutor", `Before you ${plain(words)}: ${plain(warning.reason)} ${cost}`, warning);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.scrollIntoView({ block: "nearest" });
  }, [warning]);
  return (
    <div ref={frame} className={styles.warning} data-controls>
      <Card label="Tutor" tone="warn">
        <h2>
          <GraduationCap aria-hidden />
          <span>
            Before you <Words phrase={words} />…
          </span>
        </h2>
        <p>
          <Words phrase={warning.reason} />
        </p>
        <Hint>
          {cost} {blind && "With two people at the screen, the tutor ignores secret missions."}
        </Hint>
        <Buttons>
          <KeyButton look="primary" shortcut="Escape" onPress={tutor.thinkAgain}>
            Think again
          </KeyButton>
          <KeyButton shortcut="Y" onPress={tutor.goOn}>
            Play it anyway
          </KeyButton>
        </Buttons>
      </Card>
    </div>
  );
}

/** Watches the session for as long as it is mounted, and shows nothing until it has something to say. */
export function TutorCard<G extends Named>({ session, show }: Props<G>): ReactNode {
  const [tutor] = useState(() => createTutor(session));
  useEffect(() => tutor.follow(), [tutor]);
  useAnnouncement("tutor-on", "The tutor is watching.");
  const { held, warning, fault } = useStore(tutor);
  if (held && warning) return <Warning {...{ session, show, tutor, warning }} command={held.command} />;
  return fault && <TutorAbsent cause={fault} />;
}

import { Map as MapIcon } from "lucide-react";
import type { ReactNode } from "react";
import { SIDES, type Side } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { sideName } from "../../../base/words/sides";
import { Button } from "../../../shared/kit/Button";
import { Dialog } from "../../../shared/kit/Dialog";
import { MISSION_NAMES } from "../../missions/mission";
import { SECRET_MISSIONS } from "../../rules/mission-picks";
import { hasSecrets } from "../../rules/secrets";
import { peekAs } from "../../store/peek";
import { useSession, useView } from "../context";
import { MissionCard, MissionCards, MissionInPlay } from "./MissionCard";
import styles from "./MissionReference.module.css";

interface Props {
  readonly onClose: () => void;
}

/** All that both players may know: the missions in the open, and how each of the six scores. */
export function MissionReference({ onClose }: Props): ReactNode {
  const { edges, step } = useView();
  const picked = step.kind === "missions" ? SIDES.slice(0, SIDES.indexOf(step.side)) : SIDES;
  return (
    <Dialog title="Missions" wide onClose={onClose}>
      <div className={styles.reference} role="group" aria-label="Known missions, and all six" tabIndex={0}>
        {edges && picked.map((side) => <Known key={side} side={side} onClose={onClose} />)}
        <section className={styles.part} aria-label="All six">
          <h3>All six</h3>
          <p className="muted">
            Whoever picked a mission is its attacker, and the opponent its defender. The primary breaks a tie.
          </p>
          <MissionCards>
            {MISSION_NAMES.map((name) => (
              <MissionCard key={name} name={name} />
            ))}
          </MissionCards>
        </section>
      </div>
    </Dialog>
  );
}

function Known({ side, onClose }: Props & { readonly side: Side }): ReactNode {
  const session = useSession();
  const view = useView();
  const known = view.missions.filter(({ attacker }) => attacker === side);
  const secret = hasSecrets(view) ? SECRET_MISSIONS - known.length : 0;
  return (
    <section className={styles.part} aria-label={sideName(view, side)}>
      <header>
        <h3 className="toned" data-tone={side}>
          {sideName(view, side)}
        </h3>
        {secret > 0 && <p className="muted">{count(secret, "mission")} still secret</p>}
        {!hasSecrets(view) && known.length > 0 && view.step.kind !== "missions" && (
          <Button
            onClick={() => {
              onClose();
              peekAs(session, side);
            }}
          >
            <MapIcon /> Show with the board
          </Button>
        )}
      </header>
      {known.length > 0 && (
        <MissionCards>
          {known.map((mission) => (
            <MissionInPlay key={mission.name} mission={mission} view={view} />
          ))}
        </MissionCards>
      )}
    </section>
  );
}

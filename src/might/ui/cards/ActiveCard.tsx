import { Shield } from "lucide-react";
import type { ReactNode } from "react";
import { count, inchesLeft, signed } from "../../../base/words/numbers";
import { useShortcut } from "../../../shared/kit/shortcuts";
import { BY_TOUCH } from "../../../shared/kit/touch";
import { send } from "../../../shared/session/session";
import { Buttons, Card } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { useWatching } from "../../../shared/table/seats";
import { actionsLeft, actionsRolled } from "../../rules/activation";
import { fighterOf } from "../../rules/fighters";
import { wipedOutSide } from "../../rules/round";
import type { Activation } from "../../rules/state";
import { defenceOf } from "../../rules/targets";
import { CommandButton, usePreview, useSelection, useSession, useView } from "../context";
import { dieName } from "../cues";
import { FinishButton } from "./ActivateCard";
import { FateButtons } from "./FateButtons";
import { FighterPortrait } from "./FighterPortrait";
import { WaypointButton } from "./Waypoints";

interface Props {
  readonly activation: Activation;
}

function Actions({ activation }: Props): ReactNode {
  const moving = usePreview()?.actions;
  const planned = useSelection("chosen")?.dice ?? moving ?? 0;
  const left = actionsLeft(activation);
  const spare = activation.spare >= 0.1 ? ` · ${inchesLeft(activation.spare)} spare` : "";
  const extra = activation.extra && activation.spent === 0 ? ` (${activation.extra} extra)` : "";
  const pip = (n: number): string => (n < left - planned ? "left" : n < left ? "planned" : "spent");
  return (
    <div>
      <div className={styles.pips} aria-hidden>
        {Array.from({ length: actionsRolled(activation) }, (_, n) => (
          <i key={n} data-pip={pip(n)} />
        ))}
      </div>
      <p className={styles.small} data-testid="actions">
        {moving ? `${left - moving} left after this` : `${count(left, "action")}${extra}${spare}`}
      </p>
    </div>
  );
}

export function ActiveCard({ activation }: Props): ReactNode {
  const session = useSession();
  const view = useView();
  const fighter = fighterOf(view, activation.fighter);
  const acting = view.step.kind === "act";
  const done = acting && actionsLeft(activation) === 0;
  const watching = useWatching(session);
  useShortcut(done && !watching ? "Space" : undefined, () => send(session, { kind: "end" }));
  const refusal = session.match.check({ kind: "defend" });
  const defends = refusal?.code !== "cannot-defend";
  const defence = defenceOf(view, fighter.side);
  // With no button, the key still says why not.
  useShortcut(defends || !acting ? undefined : "D", () => send(session, { kind: "defend" }));
  return (
    <Card label="Active fighter" tone={fighter.side}>
      <FighterPortrait fighter={fighter} />
      <div className={styles.dieRow}>
        <DieFace name={dieName("action")} {...activation.die} />
        <Actions activation={activation} />
        {acting && activation.spent === 0 && <FateButtons die={0} of="the action die" />}
      </div>
      {acting && (
        <Buttons>
          {defends && (
            <CommandButton
              shortcut="D"
              command={{ kind: "defend" }}
              title={`Spend an action and end: ${defence === 0 ? "under these rules, to no effect" : `attacks on it get ${signed(defence)}`}`}
            >
              <Shield /> Defend
            </CommandButton>
          )}
          <CommandButton shortcut="E" look={done ? "primary" : "plain"} command={{ kind: "end" }}>
            End activation
          </CommandButton>
          {BY_TOUCH && !done && <WaypointButton />}
          {wipedOutSide(view) && <FinishButton />}
        </Buttons>
      )}
    </Card>
  );
}

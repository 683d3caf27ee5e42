import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { stateOf } from "../../../base/match/match";
import { Card, Hint } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { RollingOff } from "../../../shared/table/dice/RollingOff";
import { DieFace } from "../../../shared/table/DieFace";
import { fighterOf } from "../../rules/fighters";
import { useShown, useView } from "../context";
import { dieName } from "../cues";
import { FighterPortrait } from "./FighterPortrait";

/** Holds an action die or a roll-off while it is in the air, where its own card will be. */
export function RollingCard(): ReactNode {
  const view = useView();
  const { step } = stateOf(useShown("thrown"));
  if (step.kind !== "act") return <RollingOff dice={SIDES.map((_, die) => dieName("roll-off", die))} />;
  const fighter = fighterOf(view, step.activation.fighter);
  return (
    <Card label="Rolling" tone={fighter.side}>
      <FighterPortrait fighter={fighter} />
      <div className={styles.dieRow}>
        <DieFace name={dieName("action")} face={1} />
        <Hint>Rolling for actions…</Hint>
      </div>
    </Card>
  );
}

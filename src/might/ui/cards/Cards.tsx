import type { ReactNode } from "react";
import styles from "../../../shared/table/cards.module.css";
import { useWatching } from "../../../shared/table/seats";
import { useSelection, useSession, useView } from "../context";
import { LootCard, MarkCard, PeekCard, PickCard } from "../missions/on-demand";
import { ActivateCard } from "./ActivateCard";
import { ActiveCard } from "./ActiveCard";
import { Advice } from "./Advice";
import { AttackRollCard } from "./AttackRollCard";
import { Choice } from "./Choice";
import { LastRollCard } from "./LastRollCard";
import { ResultCard } from "./ResultCard";
import { RollOffCard, RollOffDueCard } from "./RollOffCard";
import { DeployCard, EdgeCard, ShrineCard } from "./SetUpCards";
import { WaypointsCard } from "./Waypoints";

function StepCards(): ReactNode {
  const { step } = useView();
  switch (step.kind) {
    case "roll-off-due":
      return <RollOffDueCard />;
    case "roll-off":
      return <RollOffCard step={step} />;
    case "shrine":
      return <ShrineCard side={step.side} />;
    case "edge":
      return <EdgeCard side={step.side} />;
    case "missions":
      return <PickCard key={step.side} side={step.side} />;
    case "mark":
      return <MarkCard key={step.side} side={step.side} />;
    case "loot":
      return <LootCard key={step.side} side={step.side} />;
    case "deploy":
      return <DeployCard side={step.side} />;
    case "activate":
      return <ActivateCard side={step.side} />;
    case "act":
      return <ActiveCard activation={step.activation} />;
    case "attack-roll":
      return (
        <>
          <ActiveCard activation={step.activation} />
          <AttackRollCard step={step} />
        </>
      );
    case "over":
      return <ResultCard step={step} />;
  }
}

/** Of the computer's steps, only those with dice have anything to show. */
function WatchedCards(): ReactNode {
  const { kind } = useView().step;
  return (
    ["act", "attack-roll", "roll-off"].includes(kind) && (
      <div className={styles.watched}>
        <StepCards />
      </div>
    )
  );
}

export function Cards(): ReactNode {
  const picking = useView().step.kind === "missions";
  const peek = useSelection("peek");
  const { match } = useSession();
  const watching = useWatching(useSession());
  const { side } = match.game.pending(useView());
  const hint = useSelection("hint");
  if (peek && !picking) return <PeekCard key={peek} side={peek} />;
  return (
    <>
      {hint && side && <Advice key={match.getState().match.record.entries.length} side={side} />}
      {watching ? <WatchedCards /> : <StepCards />}
      {!picking && <LastRollCard />}
      <WaypointsCard />
      <Choice />
    </>
  );
}

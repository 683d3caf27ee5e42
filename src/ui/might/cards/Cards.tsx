import type { ReactNode } from "react";
import { useView } from "../context";
import { ActivateCard } from "./ActivateCard";
import { ActiveCard } from "./ActiveCard";
import { AttackRollCard } from "./AttackRollCard";
import { Choice } from "./Choice";
import { LastRollCard } from "./LastRollCard";
import { ResultCard } from "./ResultCard";
import { RollOffCard, RollOffDueCard } from "./RollOffCard";
import { DeployCard, EdgeCard, ShrineCard } from "./SetUpCards";
import { WaypointsCard } from "./WaypointsCard";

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

export function Cards(): ReactNode {
  return (
    <>
      <StepCards />
      <LastRollCard />
      <WaypointsCard />
      <Choice />
    </>
  );
}

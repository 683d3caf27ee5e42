import type { ReactNode } from "react";
import { useView } from "../context";
import { Choice } from "./Choice";
import { LastRollCard } from "./LastRollCard";
import { ResultCard } from "./ResultCard";
import { ActivateCard, ActiveCard, DeployCard, RollOffCard } from "./StepCards";

function StepCard(): ReactNode {
  const { step } = useView();
  switch (step.kind) {
    case "deploy":
      return <DeployCard side={step.side} />;
    case "roll-off-due":
      return <RollOffCard />;
    case "activate":
      return <ActivateCard step={step} />;
    case "act":
      return <ActiveCard step={step} />;
    case "over":
      return <ResultCard step={step} />;
  }
}

export function Cards(): ReactNode {
  return (
    <>
      <StepCard />
      <LastRollCard />
      <Choice />
    </>
  );
}

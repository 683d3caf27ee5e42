import type { ReactNode } from "react";
import { useWatching } from "../../table/seats";
import { useHand, useTable, useView } from "../context";
import { Advice } from "./Advice";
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
  const { match } = useTable();
  const watching = useWatching(useTable());
  const { side } = match.game.pending(useView());
  const hint = useHand("hint");
  return (
    <>
      {hint && side && <Advice key={match.getState().match.record.entries.length} side={side} />}
      {!watching && <StepCard />}
      <LastRollCard />
      <Choice />
    </>
  );
}

import type { ReactNode } from "react";
import { RollingOff } from "../../../shared/table/dice/RollingOff";
import { HowToWin } from "../../../shared/table/HowToWin";
import { Result } from "../../../shared/table/Result";
import { useWatching } from "../../../shared/table/seats";
import { howToWin } from "../../words/how-to-win";
import { prompt } from "../../words/prompt";
import { useSelection, useSession, useShown, useView } from "../context";
import { Advice } from "./Advice";
import { Choice } from "./Choice";
import { LastRollCard } from "./LastRollCard";
import { ActivateCard, ActiveCard, DeployCard, RollOffCard } from "./StepCards";

function StepCard(): ReactNode {
  const view = useView();
  const { step } = view;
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
      return <Result headline={prompt(view)} winner={step.winner} />;
  }
}

export function Cards(): ReactNode {
  const { match } = useSession();
  const watching = useWatching(useSession());
  const view = useView();
  const { side } = match.game.pending(view);
  const hint = useSelection("hint");
  const [behind, tumbling, { kind }] = [useShown("behind"), useShown("tumbling"), useView().step];
  if (tumbling.length > 0 && kind === "roll-off-due") return <RollingOff dice={tumbling} />;
  return (
    <>
      {hint && side && <Advice key={match.getState().match.record.entries.length} side={side} />}
      {view.round === 1 && view.step.kind === "roll-off-due" && <HowToWin lines={howToWin(view.options)} />}
      {!watching && <StepCard />}
      <LastRollCard />
      {!behind && <Choice />}
    </>
  );
}

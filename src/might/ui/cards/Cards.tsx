import { Suspense, type ReactNode } from "react";
import { lazily } from "../../../shared/kit/lazily";
import { Card } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { Result } from "../../../shared/table/Result";
import { useWatching } from "../../../shared/table/seats";
import { adviceFor } from "../../rules/advice";
import { prompt } from "../../words/prompt";
import { useSelection, useSession, useShown, useView } from "../context";
import { LootCard, MarkCard, PeekCard, PickCard } from "../missions/on-demand";
import { ActivateCard } from "./ActivateCard";
import { ActiveCard } from "./ActiveCard";
import { AttackHeading } from "./AttackHeading";
import { Choice } from "./Choice";
import { FateAdvice } from "./FateAdvice";
import { LastRollCard } from "./LastRollCard";
import { OpeningCard } from "./OpeningCard";
import { RollingCard } from "./RollingCard";
import { RollOffCard, RollOffDueCard } from "./RollOffCard";
import { WaypointsCard } from "./Waypoints";

// A game needs none of these before its first move, unless the players set it up.
const DeployCard = lazily(async () => (await import("./SetUpCards")).DeployCard);
const EdgeCard = lazily(async () => (await import("./SetUpCards")).EdgeCard);
const ShrineCard = lazily(async () => (await import("./SetUpCards")).ShrineCard);
const Advice = lazily(async () => (await import("./Advice")).Advice);

function StepCards(): ReactNode {
  const view = useView();
  const { step } = view;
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
          <Card label="Fate" tone={step.side}>
            <AttackHeading attack={step.attack} />
            <FateAdvice advice={adviceFor(view)} />
          </Card>
        </>
      );
    case "over":
      return <Result headline={prompt(view, undefined)} winner={step.winner} />;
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
  const [behind, tumbling, { kind }] = [useShown("behind"), useShown("tumbling"), useView().step];
  if (tumbling.length > 0 && (kind === "activate" || kind === "roll-off-due")) return <RollingCard />;
  if (peek && !picking) return <PeekCard key={peek} side={peek} />;
  return (
    <>
      <Suspense>
        {hint && side && <Advice key={match.getState().match.record.entries.length} side={side} />}
      </Suspense>
      <OpeningCard />
      {watching ? <WatchedCards /> : <StepCards />}
      {!picking && <LastRollCard />}
      <WaypointsCard />
      {!behind && <Choice />}
    </>
  );
}

import { Dices, Wand2 } from "lucide-react";
import type { ReactNode } from "react";
import { opponent, SIDES, type Side } from "../../../base/core/side";
import { count } from "../../../base/words/numbers";
import { sideNamed } from "../../../base/words/sides";
import { CLICK } from "../../../shared/kit/touch";
import { Words } from "../../../shared/kit/Words";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint, KeyButton } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { undeployed } from "../../rules/deployment";
import { figureOf } from "../../rules/figures";
import { isLastTurn } from "../../rules/turns";
import type { StepOf } from "../../rules/types";
import { deployForMe } from "../../store/intents";
import { latest } from "../../store/latest";
import { CommandButton, useMatch, useSession, useView } from "../context";
import { FigurePortrait } from "./FigurePortrait";

export function DeployCard({ side }: { readonly side: Side }): ReactNode {
  const session = useSession();
  const waiting = undeployed(useView(), side).length;
  return (
    <Card label="Deployment" tone={side}>
      <CardTitle aside={waiting > 0 ? `${waiting} to go` : "All placed"}>Deploy</CardTitle>
      <Hint>
        {CLICK} a tinted square to place each figure, or pick one in the roster first. Drag them about until
        you are happy. <RuleLink rule="G2" />
      </Hint>
      <KeyButton shortcut="A" onPress={() => deployForMe(session)}>
        <Wand2 /> Deploy for me
      </KeyButton>
      <CommandButton look="primary" shortcut="Space" command={{ kind: "confirm-deployment" }}>
        Confirm deployment
      </CommandButton>
    </Card>
  );
}

export function RollOffCard(): ReactNode {
  const view = useView();
  const scored = latest(useMatch(), "scored");
  return (
    <Card label="Roll-off">
      <CardTitle>{scored ? `Turn ${view.round - 1}: points earned` : "Who goes first?"}</CardTitle>
      {scored &&
        SIDES.map((side) => (
          <p key={side} className={styles.gain}>
            <Words phrase={[sideNamed(view, side)]} />
            <strong className="toned" data-tone={side}>
              +{scored.figures[side].length}
            </strong>
          </p>
        ))}
      {isLastTurn(view) && <strong>The last turn begins: the higher score after it wins.</strong>}
      <Hint>
        The lower roll goes first, and you each activate as many figures as you roll. <RuleLink rule="G4" />
      </Hint>
      <CommandButton look="primary" shortcut="Space" command={{ kind: "roll-off" }}>
        <Dices /> Roll off
      </CommandButton>
    </Card>
  );
}

function Activations({ step }: { readonly step: StepOf<"activate" | "act"> }): ReactNode {
  const view = useView();
  const rolled = latest(useMatch(), "player-turn-began")?.activations ?? step.left;
  const acting = step.kind === "act";
  const pip = (n: number): string =>
    n < step.left ? "left" : acting && n === step.left ? "planned" : "spent";
  const left =
    step.left === 0
      ? "The last activation"
      : `${count(step.left, "activation")} ${acting ? "after this" : "left"}`;
  const next =
    step.reply === null ? ["scoring"] : [`${step.reply} for `, sideNamed(view, opponent(step.side))];
  return (
    <div>
      <div className={styles.pips} aria-hidden>
        {Array.from({ length: rolled }, (_, n) => (
          <i key={n} data-pip={pip(n)} />
        ))}
      </div>
      <p className={styles.small} data-testid="activations">
        <Words phrase={[left, ", then ", ...next]} />
      </p>
    </div>
  );
}

export function ActivateCard({ step }: { readonly step: StepOf<"activate"> }): ReactNode {
  const view = useView();
  return (
    <Card label="Next activation" tone={step.side}>
      <CardTitle>
        <Words phrase={[sideNamed(view, step.side), " to activate"]} />
      </CardTitle>
      <Activations step={step} />
      <Hint>
        {CLICK} a ringed figure, or just start dragging it. It may move and attack, in either order.{" "}
        <RuleLink rule="G5" />
      </Hint>
      <CommandButton shortcut="S" command={{ kind: "pass" }} title="Give up the activations that are left">
        Stop early
      </CommandButton>
    </Card>
  );
}

export function ActiveCard({ step }: { readonly step: StepOf<"act"> }): ReactNode {
  const figure = figureOf(useView(), step.activation.figure);
  return (
    <Card label="Active figure" tone={step.side}>
      <FigurePortrait figure={figure} />
      <Activations step={step} />
      <CommandButton shortcut="E" command={{ kind: "end" }}>
        End activation
      </CommandButton>
    </Card>
  );
}

import { Dices } from "lucide-react";
import { useState, type ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { sideName, sideNamed } from "../../../base/words/sides";
import { Button } from "../../../shared/kit/Button";
import { Words } from "../../../shared/kit/Words";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { DieFace } from "../../../shared/table/DieFace";
import { adviceFor } from "../../rules/advice";
import { leaderOf } from "../../rules/roll-off";
import { isLastRound } from "../../rules/round";
import type { StepOf } from "../../rules/state";
import { lastFateGained } from "../../store/last-roll";
import { isOpeningRollOff } from "../../store/opening";
import { shrinesNamed } from "../../words/names";
import { CommandButton, useMatch, useView } from "../context";
import { dieName } from "../cues";
import { FateAdvice } from "./FateAdvice";
import { FateButtons } from "./FateButtons";

export function RollOffDueCard(): ReactNode {
  const view = useView();
  const gained = lastFateGained(useMatch());
  return (
    <Card label="Roll-off">
      <CardTitle>
        {gained
          ? `${isLastRound(view) ? "Last round" : `Round ${view.round}`}: Fate gained`
          : "Who places first?"}
      </CardTitle>
      {gained ? (
        SIDES.map((side) => (
          <p key={side} className={styles.gain}>
            <span>
              <Words phrase={[sideNamed(view, side)]} />
              <small>
                {gained.shrines[side].length > 0 ? shrinesNamed(gained.shrines[side]) : "no shrine in reach"}
              </small>
            </span>
            <strong className="toned" data-tone="fate">
              +{gained.shrines[side].length}
            </strong>
          </p>
        ))
      ) : (
        <Hint>
          Shrine 1 stands at the centre. The higher roll places the next, and then you take turns.{" "}
          <RuleLink rule="M8" />
        </Hint>
      )}
      {isLastRound(view) && <Hint>The shrines will not pay again. The game ends with this round.</Hint>}
      <CommandButton look="primary" shortcut="Space" command={{ kind: "roll-off" }}>
        <Dices /> Roll off
      </CommandButton>
    </Card>
  );
}

export function RollOffCard({ step }: { readonly step: StepOf<"roll-off"> }): ReactNode {
  const view = useView();
  const leader = leaderOf(step.dice);
  const advice = adviceFor(view);
  const [contested, setContested] = useState(false);
  const plain = isOpeningRollOff(useMatch()) && !contested;
  return (
    <Card label="Roll-off" tone={plain && leader ? leader : step.chooser}>
      <CardTitle>
        {leader ? (
          <Words phrase={[sideNamed(view, leader), plain ? " to go first" : " would go first"]} />
        ) : (
          "A tie"
        )}{" "}
        <RuleLink rule="M13" />
      </CardTitle>
      {SIDES.map((side, die) => (
        <div key={side} className={styles.dieRow}>
          <DieFace name={dieName("roll-off", die)} {...step.dice[side]} />
          <p>
            <Words phrase={[sideNamed(view, side)]} />
          </p>
          {side === step.chooser && !plain && (
            <FateButtons die={die} of={`the die of ${sideName(view, side)}`} advice={advice.at(-1)} />
          )}
        </div>
      ))}
      {!plain && <FateAdvice advice={advice} />}
      <CommandButton look="primary" shortcut="Space" command={{ kind: "accept" }}>
        Accept
      </CommandButton>
      {plain && (
        <Button look="quiet" onClick={() => setContested(true)}>
          <small className="muted">Contest it with Fate</small>
        </Button>
      )}
    </Card>
  );
}

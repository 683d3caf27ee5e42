import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { Card } from "../../../shared/table/Card";
import { DieFace } from "../../../shared/table/DieFace";
import { adviceFor } from "../../rules/advice";
import { damageOf, isHit, type Damage } from "../../rules/attack-table";
import type { Attack, StepOf } from "../../rules/state";
import { CommandButton, useView } from "../context";
import { dieName } from "../cues";
import { AttackHeading } from "./AttackHeading";
import styles from "./fate.module.css";
import { FateAdvice } from "./FateAdvice";
import { FateButtons } from "./FateButtons";

export function damageInWords({ targetMight }: Attack, { hits, critical, mightLeft }: Damage): string {
  if (hits === 0) return "No hits";
  const result = mightLeft === 0 ? "killed" : `Might ${targetMight} → ${mightLeft}`;
  return `${count(hits, "hit")}${critical ? ", critical" : ""}: ${result}`;
}

export function AttackRollCard({ step }: { readonly step: StepOf<"attack-roll"> }): ReactNode {
  const view = useView();
  const { attack, dice, side } = step;
  const advice = adviceFor(view);
  return (
    <Card label="Attack roll" tone={side}>
      <AttackHeading attack={attack} />
      <div className={styles.tray}>
        {dice.map((die, index) => (
          <div key={index}>
            <DieFace
              name={dieName("attack", index)}
              {...die}
              result={isHit(die, attack.needs) ? "hit" : "miss"}
            />
            <FateButtons die={index} of={`die ${index + 1}`} advice={advice.at(-1)} />
          </div>
        ))}
      </div>
      <p>
        <strong>{damageInWords(attack, damageOf(attack, dice, view.options))}</strong>
      </p>
      <FateAdvice advice={advice} />
      <CommandButton look="primary" shortcut="Space" command={{ kind: "accept" }}>
        Accept
      </CommandButton>
    </Card>
  );
}

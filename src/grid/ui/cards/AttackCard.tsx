import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { percent, signed } from "../../../base/words/numbers";
import { Words } from "../../../shared/kit/Words";
import { openRules } from "../../../shared/reference/drawer";
import { useAnnouncement } from "../../../shared/table/announcements";
import { Card, CardTitle } from "../../../shared/table/Card";
import shared from "../../../shared/table/cards.module.css";
import { OBSCURED_BONUS, oddsOf } from "../../rules/attack";
import { figureOf } from "../../rules/figures";
import type { Attack } from "../../rules/types";
import { named } from "../../words/names";
import { CommandButton, useView } from "../context";
import { oddsInWords } from "../marks/wording";
import styles from "./AttackCard.module.css";

/** A column for each amount of damage. */
function Odds({ attack }: { readonly attack: Attack }): ReactNode {
  const odds = oddsOf(attack);
  const tallest = Math.max(...odds.map(({ chance }) => chance));
  return (
    <ol
      className={styles.odds}
      aria-label="The chance of each amount of damage"
      data-crowded={odds.length > 7}
    >
      {odds.map(({ damage, chance }) => {
        const slays = damage === attack.targetLife;
        return (
          <li key={damage} data-tone={slays ? "bad" : damage > 0 ? "good" : "strong"}>
            <b>{slays ? "Slain" : damage > 0 ? `−${damage}` : "Miss"}</b>{" "}
            <i style={{ height: `${(1.75 * chance) / tallest}rem` }} />
            <span>{percent(chance)}</span>
          </li>
        );
      })}
    </ol>
  );
}

interface Props {
  readonly attack: Attack;
  /** False while the attack is only being looked at. */
  readonly ready: boolean;
}

export function AttackCard({ attack, ready }: Props): ReactNode {
  const view = useView();
  const target = named(view, attack.target);
  useAnnouncement("tray", ready ? `Attack ${target.text}: ${oddsInWords(attack)}. Space rolls.` : null);
  return (
    <Card label="Attack" tone={figureOf(view, attack.attacker).side}>
      <CardTitle aside={`Life ${attack.targetLife}`}>
        <Words phrase={["Attack ", target]} />
      </CardTitle>
      <div className={shared.chips}>
        <button type="button" title="The opposed roll" onClick={() => openRules("G10")}>
          Attack {attack.attack} v defence {attack.defence}
        </button>
        <button type="button" data-tone={attack.obscured ? "bad" : "good"} onClick={() => openRules("G9")}>
          {attack.obscured ? `Obscured ${signed(OBSCURED_BONUS)}` : "Clear sight"}
        </button>
      </div>
      <Odds attack={attack} />
      {ready && (
        <CommandButton look="primary" shortcut="Space" command={{ kind: "attack", target: attack.target }}>
          <Dices /> Roll the attack
        </CommandButton>
      )}
    </Card>
  );
}

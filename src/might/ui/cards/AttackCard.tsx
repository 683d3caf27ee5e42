import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { count, list, percent } from "../../../base/words/numbers";
import { useKeys } from "../../../shared/kit/shortcuts";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card } from "../../../shared/table/Card";
import { planDefend, turnOf } from "../../rules/activation";
import { turnAfterAttack } from "../../rules/attack";
import { fighterOf } from "../../rules/fighters";
import { oddsOf, type Odds } from "../../rules/odds";
import { shrinesWillPay } from "../../rules/shrines";
import type { Attack } from "../../rules/state";
import { attacksOpen } from "../../rules/targets";
import { chooseTarget } from "../../store/intents";
import { damageNotes } from "../../words/damage";
import { named } from "../../words/names";
import { CommandButton, useSession, useView } from "../context";
import styles from "./AttackCard.module.css";
import { AttackHeading } from "./AttackHeading";

interface Props {
  readonly attack: Attack;
  /** The actions that it could spend. */
  readonly most: number;
  /** How many dice are in the tray; null while the attack is only being looked at. */
  readonly chosen: number | null;
}

function fateOf(might: number, attack: Attack): string {
  if (might === attack.targetMight) return "unhurt";
  return might === 0 ? "killed" : `down to ${might}`;
}

function outcomesInWords({ outcomes }: Odds, attack: Attack): string {
  return outcomes
    .map(({ might, chance }) => `${percent(chance)} ${fateOf(might, attack)}`.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/** What an action that is kept back could do. */
function Leftover({ attack }: { readonly attack: Attack }): ReactNode {
  const view = useView();
  const turn = turnOf(view);
  if (!turn.ok) return null;
  const later = turnAfterAttack(turn.value, attack.target, 1);
  const [next] = attacksOpen(view, later);
  const uses = [
    next && `attack ${named(view, next.target).text}`,
    planDefend(view, later).ok && "defend",
  ].filter((use) => typeof use === "string");
  return uses.length > 0 && <p className={styles.outcomes}>An action kept back could {list(uses, "or")}.</p>;
}

/** What the odds don't show by themselves: how these rules make damage, and whether it will last. */
function HouseNotes({ attack }: { readonly attack: Attack }): ReactNode {
  const view = useView();
  const { regeneration } = fighterOf(view, attack.target).profile;
  const mends = { text: `If it lives, it regains up to ${regeneration} Might next round.`, rule: "H1" };
  const notes = [...damageNotes(view.options), ...(regeneration > 0 && shrinesWillPay(view) ? [mends] : [])];
  return (
    notes.length > 0 && (
      <p className={styles.outcomes}>
        {notes.map(({ text }) => text).join(" ")}{" "}
        {notes.map(({ rule }) => (
          <RuleLink key={rule} rule={rule} />
        ))}
      </p>
    )
  );
}

export function AttackCard({ attack, most, chosen }: Props): ReactNode {
  const session = useSession();
  const view = useView();
  const rows = Array.from({ length: most }, (_, n) => ({
    dice: n + 1,
    odds: oddsOf(attack, n + 1, view.options),
  }));
  const shown = rows[(chosen ?? most) - 1];
  useKeys((key) => {
    if (chosen === null || !/^[1-9]$/.test(key)) return false;
    chooseTarget(session, attack.target, Number(key));
    return true;
  });
  return (
    <Card label="Attack" tone={fighterOf(view, attack.attacker).side}>
      <AttackHeading attack={attack} />
      <div role="group" aria-label="Actions to spend" className={styles.rows}>
        <p aria-hidden>
          <span>Actions</span> <span /> <span>Hit</span> <span>Kill</span>
        </p>
        {rows.map(({ dice, odds }) => (
          <button
            key={dice}
            type="button"
            aria-pressed={dice === chosen}
            aria-label={`${count(dice, "die", "dice")}: ${percent(odds.hit)} to hit, ${percent(odds.kill)} to kill`}
            title={outcomesInWords(odds, attack)}
            onClick={() => chooseTarget(session, attack.target, dice)}
          >
            <b>{count(dice, "die", "dice")}</b>
            <span className={styles.bar}>
              {odds.outcomes
                .filter(({ might }) => might < attack.targetMight)
                .toReversed()
                .map(({ might, chance }) => (
                  <i key={might} data-kill={might === 0} style={{ width: `${chance * 100}%` }} />
                ))}
            </span>
            <b>{percent(odds.hit)}</b>
            <span>{percent(odds.kill)}</span>
          </button>
        ))}
      </div>
      {shown && (
        <p className={styles.outcomes} data-testid="outcomes">
          With {count(shown.dice, "die", "dice")}: {outcomesInWords(shown.odds, attack)}
        </p>
      )}
      {chosen !== null && most > 1 && <Leftover attack={attack} />}
      {chosen !== null && (
        <CommandButton
          look="primary"
          shortcut="Space"
          command={{ kind: "attack", target: attack.target, dice: chosen }}
        >
          <Dices /> Roll {count(chosen, "die", "dice")}
        </CommandButton>
      )}
      <HouseNotes attack={attack} />
    </Card>
  );
}

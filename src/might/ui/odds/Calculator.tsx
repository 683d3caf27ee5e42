import { useState, type ReactNode } from "react";
import { SIDES, type Side } from "../../../base/core/side";
import { signed } from "../../../base/words/numbers";
import { Problems } from "../../../shared/editors/set-up/Problems";
import { PageHeader } from "../../../shared/kit/PageHeader";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { RulesDrawer } from "../../../shared/reference/RulesDrawer";
import { CLASSES } from "../../rules/classes";
import { stage, type Question } from "../../rules/odds-question";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Attack } from "../../rules/state";
import type { Recruit } from "../../rules/warband";
import { attackVerb, MODIFIER_RULES, modifierLabel, needsLabel } from "../../words/attack";
import { explain } from "../../words/refusals";
import styles from "./Calculator.module.css";
import { Circumstances, DiceAndFate } from "./Circumstances";
import { FighterChoice, unnamed } from "./FighterChoice";
import { Outcome } from "./Outcome";
import { useOdds } from "./useOdds";

const OPENING: Question = {
  fighters: { A: unnamed("berserker", 10), B: unnamed("warrior", 5) },
  traits: { A: null, B: null },
  approach: "engaged",
  distance: 8,
  cover: false,
  defending: false,
  extra: 0,
  options: { criticals: DEFAULT_OPTIONS.criticals, fury: DEFAULT_OPTIONS.fury },
  dice: null,
  moving: 1,
  fate: 3,
  aim: "kill",
};

function Needs({ attack, extra }: { readonly attack: Attack; readonly extra: number }): ReactNode {
  return (
    <p>
      <strong className="name">
        {attackVerb(attack)}: needs {needsLabel(attack.needs)}
      </strong>
      <span>
        Might {attack.attackerMight} against {attack.targetMight} is {needsLabel(attack.targetNumber)}{" "}
        <RuleLink rule="M26" />
      </span>
      {attack.modifiers.map((modifier) => (
        <span key={modifier.name}>
          {modifierLabel(modifier)} <RuleLink rule={MODIFIER_RULES[modifier.name]} />
        </span>
      ))}
      {extra !== 0 && <span>House modifier {signed(extra)}</span>}
    </p>
  );
}

export function Calculator(): ReactNode {
  const [question, setQuestion] = useState(OPENING);
  const change = (changes: Partial<Question>): void => setQuestion({ ...question, ...changes });
  const { state, attack } = stage(question);
  const answer = useOdds(question);
  const busy = attack.ok && answer?.question !== question;

  function chooseFighter(side: Side, fighter: Recruit): void {
    const fighters = { ...question.fighters, [side]: fighter };
    const mustClose = side === "A" && question.approach === "shooting" && !CLASSES[fighter.class].shoots;
    change({ fighters, approach: mustClose ? "closing" : question.approach });
  }

  return (
    <main className={styles.page}>
      <PageHeader
        title="Attack calculator"
        beside={<p className="muted">Exact odds, with Fate spent as well as it can be.</p>}
      />
      <div className={styles.question}>
        {SIDES.map((side) => (
          <FighterChoice
            key={side}
            side={side}
            fighter={question.fighters[side]}
            trait={question.traits[side]}
            onFighter={(fighter) => chooseFighter(side, fighter)}
            onTrait={(trait) => change({ traits: { ...question.traits, [side]: trait } })}
          />
        ))}
        <Circumstances question={question} change={change} />
        <DiceAndFate question={question} change={change} />
      </div>
      <section className={styles.answer} aria-label="Odds" aria-busy={busy}>
        <div className={`panel ${styles.needs ?? ""}`} role="status">
          {attack.ok ? (
            <Needs attack={attack.value} extra={question.extra} />
          ) : (
            <Problems problems={[explain(attack.refusal, state)]} />
          )}
          {busy && <span className="muted">Working it out…</span>}
        </div>
        {attack.ok && answer && answer.odds.length > 0 && <Outcome {...answer} />}
      </section>
      <RulesDrawer />
    </main>
  );
}

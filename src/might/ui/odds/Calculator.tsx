import { omit } from "es-toolkit";
import { useMemo, type ReactNode } from "react";
import { SIDES, type Side } from "../../../base/core/side";
import { signed } from "../../../base/words/numbers";
import { Problems } from "../../../shared/editors/set-up/Problems";
import { PageHeader } from "../../../shared/kit/PageHeader";
import { useShelf } from "../../../shared/library/items";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { RulesDrawer } from "../../../shared/reference/RulesDrawer";
import { WARBAND_FORMAT } from "../../files/items";
import { profileOf } from "../../rules/classes";
import { hasMoved, stage, type Question } from "../../rules/odds-question";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Attack } from "../../rules/state";
import type { Recruit } from "../../rules/warband";
import { questionOf, useAsked, type Picked } from "../../store/odds";
import { attackVerb, MODIFIER_RULES, modifierLabel, needsLabel } from "../../words/attack";
import { explain } from "../../words/refusals";
import styles from "./Calculator.module.css";
import { Circumstances, DiceAndFate } from "./Circumstances";
import { FighterChoice } from "./FighterChoice";
import { Outcome } from "./Outcome";
import { useOdds } from "./useOdds";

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
  return useShelf(WARBAND_FORMAT).loaded && <Page />;
}

function Page(): ReactNode {
  const asked = useAsked();
  const { items } = useShelf(WARBAND_FORMAT);
  const question = useMemo(() => questionOf(asked, items), [asked, items]);
  const change = (changes: Partial<Question>): void =>
    useAsked.setState({ question: { ...asked.question, ...changes } });
  const { state, attack } = stage(question);
  const answer = useOdds(question);
  const busy = attack.ok && answer?.question !== question;

  function chooseFighter(side: Side, fighter: Recruit, pick: Picked | null): void {
    const fighters = { ...asked.question.fighters, [side]: omit(fighter, ["photo"]) };
    const mustClose =
      side === "A" && question.approach === "shooting" && !profileOf(DEFAULT_OPTIONS, fighter.class)?.shoots;
    change({ fighters, approach: mustClose ? "closing" : question.approach });
    useAsked.setState({ picks: { ...asked.picks, [side]: pick } });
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
            pick={asked.picks[side]}
            onFighter={(fighter, pick) => chooseFighter(side, fighter, pick)}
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
          {question.approach === "closing" && !hasMoved(question) && (
            <span className="muted">
              With no actions moving it began in contact, so this is no charge. <RuleLink rule="M27" />
            </span>
          )}
          {busy && <span className="muted">Working it out…</span>}
        </div>
        {attack.ok && answer && answer.odds.length > 0 && <Outcome {...answer} />}
      </section>
      <RulesDrawer />
    </main>
  );
}

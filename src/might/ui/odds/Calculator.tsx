import { omit } from "es-toolkit";
import { useMemo, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { SIDES, type Side } from "../../../base/core/side";
import { signed } from "../../../base/words/numbers";
import { saying } from "../../../base/words/phrase";
import { Problems } from "../../../shared/editors/set-up/Problems";
import { PageHeader } from "../../../shared/kit/PageHeader";
import { useShelf } from "../../../shared/library/items";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { RulesDrawer } from "../../../shared/reference/RulesDrawer";
import { HOUSE_RULES_FORMAT, WARBAND_FORMAT } from "../../files/items";
import { profileOf } from "../../rules/classes";
import { hasMoved, stage, type Question } from "../../rules/odds-question";
import type { HouseRules, Options } from "../../rules/options";
import type { Attack } from "../../rules/state";
import { missingClasses, type Recruit } from "../../rules/warband";
import { askByCopy, optionsAsked, questionOf, rulesNow, useAsked, type Picked } from "../../store/odds";
import { attackVerb, modifierLabel, modifierRule, needsLabel } from "../../words/attack";
import { ruleInForce } from "../../words/citing";
import { className } from "../../words/classes";
import { explain } from "../../words/refusals";
import { useRulesInForce } from "../useRulesInForce";
import styles from "./Calculator.module.css";
import { Circumstances, DiceAndFate } from "./Circumstances";
import { FighterChoice } from "./FighterChoice";
import { Outcome } from "./Outcome";
import { RulesChoice } from "./RulesChoice";
import { useOdds } from "./useOdds";

interface NeedsProps {
  readonly attack: Attack;
  readonly extra: number;
  readonly options: Options;
}

function Needs({ attack, extra, options }: NeedsProps): ReactNode {
  return (
    <p>
      <strong className="name">
        {attackVerb(attack)}: needs {needsLabel(attack.needs)}
      </strong>
      <span>
        Might {attack.attackerMight} against {attack.targetMight} is {needsLabel(attack.targetNumber)}{" "}
        <RuleLink rule={ruleInForce("M26", options, "needs")} />
      </span>
      {attack.modifiers.map((modifier) => (
        <span key={modifier.name}>
          {modifierLabel(modifier)} <RuleLink rule={modifierRule(modifier, options)} />
        </span>
      ))}
      {extra !== 0 && <span>House modifier {signed(extra)}</span>}
    </p>
  );
}

function Answer({ question }: { readonly question: Question }): ReactNode {
  const { state, attack } = stage(question);
  const answer = useOdds(question);
  const busy = attack.ok && answer?.question !== question;
  return (
    <section className={styles.answer} aria-label="Odds" aria-busy={busy}>
      <div className={`panel ${styles.needs ?? ""}`} role="status">
        {attack.ok ? (
          <Needs attack={attack.value} extra={question.extra} options={state.options} />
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
  );
}

export function Calculator(): ReactNode {
  const shelves = [useShelf(WARBAND_FORMAT), useShelf(HOUSE_RULES_FORMAT)];
  return shelves.every(({ loaded }) => loaded) && <Page />;
}

function Page(): ReactNode {
  const asked = useAsked();
  const { items } = useShelf(WARBAND_FORMAT);
  const sets = useShelf(HOUSE_RULES_FORMAT).items;
  const [rules, tried] = [asked.rules, asked.question.options];
  const options = useMemo(() => optionsAsked(rules, tried, sets), [rules, tried, sets]);
  const question = useMemo(() => questionOf(asked, options, items), [asked, options, items]);
  useRulesInForce(options);
  const change = (changes: Partial<Question>): void =>
    useAsked.setState((now) => ({ question: { ...now.question, ...changes } }));
  const problems = missingClasses({ name: "", fighters: Object.values(question.fighters) }, options).map(
    (id) =>
      saying(
        "H1",
        `These rules have no ${className(id, options)} class. Pick another class, or other rules.`,
      ),
  );

  function chooseFighter(
    side: Side,
    fighter: Recruit,
    pick: Picked | null,
    carried: HouseRules | null,
  ): void {
    if (carried && !deepEqual(carried.options, rulesNow(asked.rules, sets)?.options)) askByCopy(carried);
    const fighters = { ...asked.question.fighters, [side]: omit(fighter, ["photo"]) };
    const shoots = profileOf(carried?.options ?? options, fighter.class)?.shoots;
    const mustClose = side === "A" && question.approach === "shooting" && !shoots;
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
        <RulesChoice rules={asked.rules} saved={sets} />
        {SIDES.map((side) => (
          <FighterChoice
            key={side}
            side={side}
            options={options}
            fighter={question.fighters[side]}
            trait={question.traits[side]}
            pick={asked.picks[side]}
            onFighter={(fighter, pick, carried = null) => chooseFighter(side, fighter, pick, carried)}
            onTrait={(trait) => change({ traits: { ...question.traits, [side]: trait } })}
          />
        ))}
        <Circumstances
          question={question}
          change={change}
          onTry={(more) => change({ options: { ...tried, ...more } })}
        />
        <DiceAndFate question={question} change={change} />
      </div>
      {problems.length > 0 ? (
        <section className="panel" aria-label="Odds">
          <Problems problems={problems} />
        </section>
      ) : (
        <Answer question={question} />
      )}
      <RulesDrawer />
    </main>
  );
}

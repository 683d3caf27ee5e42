import { sumBy } from "es-toolkit";
import type { ReactNode } from "react";
import { percent } from "../../../base/words/numbers";
import { Lines } from "../../../shared/kit/charts/Lines";
import { profileOf } from "../../rules/classes";
import type { KillOdds } from "../../rules/odds-kill";
import { optionProblems } from "../../rules/option-bounds";
import type { Options } from "../../rules/options";
import type { RuleChange } from "../../words/changes";
import { attacksInWords, classEffect, exampleInWords, optionEffect, SAME_ODDS } from "../../words/effects";
import { examplesOf, likenessOf, ROUNDS_SHOWN, withoutChange, type Example } from "./effect-examples";
import styles from "./Effect.module.css";

interface Props {
  readonly before: Options;
  readonly after: Options;
  readonly change: RuleChange;
}

function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, n) => n + 1);
}

function Charts({ example, options }: { readonly example: Example; readonly options: Options }): ReactNode {
  const { question, labels, before, after } = example;
  const title = exampleInWords(question, options);
  const both = (figure: (odds: KillOdds) => string): string =>
    [before, after].map((odds) => (odds ? figure(odds) : "no attack")).join(" → ");
  const chart = (
    xLabel: string,
    steps: number[],
    value: (odds: KillOdds, step: number) => number,
  ): ReactNode => (
    <Lines
      steps={steps.map(String)}
      lines={[before, after].map((odds, n) => ({
        label: labels[n] ?? "",
        tone: n === 0 ? "muted" : "fate",
        values: steps.map((step) => (odds ? value(odds, step) : 0)),
      }))}
      span={[0, 1]}
      format={percent}
      xLabel={xLabel}
      yLabel="Chance"
    />
  );
  const { might } = question.fighters.B;
  const lost = ({ first }: KillOdds): number =>
    sumBy(first.outcomes, (each) => each.chance * (might - each.might));
  return (
    <figure className={styles.example} aria-label={title}>
      <figcaption>
        {title}, <span className="muted">once a round with its action die and no Fate.</span>
      </figcaption>
      <div>
        <p>
          Average damage <b>{both((odds) => lost(odds).toFixed(1))}</b>
        </p>
        {chart("Might lost, or more", upTo(might), ({ first }, least) =>
          sumBy(first.outcomes, (each) => (might - each.might >= least ? each.chance : 0)),
        )}
      </div>
      <div>
        <p>
          Attacks to kill <b>{both(({ attacks }) => attacksInWords(attacks))}</b>
        </p>
        {chart("Dead by attack", upTo(ROUNDS_SHOWN), ({ deadBy }, attack) => deadBy[attack - 1] ?? 0)}
      </div>
    </figure>
  );
}

function lineFor({ option, class: id }: RuleChange, was: Options, now: Options, charted: boolean): string {
  if (id === undefined) return charted ? "" : optionEffect(option, was, now);
  const profile = profileOf(now, id);
  return classEffect(id, profile ? likenessOf(id, profile, was) : id, was, now) || (charted ? "" : SAME_ODDS);
}

/** What one change does, with all the others in force. */
export function Effect({ before, after, change }: Props): ReactNode {
  // The fault is explained at its field, and no game has odds until it is mended.
  if (optionProblems(after).length > 0) return null;
  const was = withoutChange(before, after, change);
  const examples = examplesOf(change, was, after);
  const line = lineFor(change, was, after, examples.length > 0);
  return (
    <div className={styles.effect}>
      {line && <p className="muted">{line}</p>}
      {examples.map((example, index) => (
        <Charts key={index} example={example} options={after} />
      ))}
    </div>
  );
}

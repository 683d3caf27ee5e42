import { FlaskConical } from "lucide-react";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { list, percent } from "../../../base/words/numbers";
import { chargesAsClub, versionFor } from "../../../might/content/club";
import { DRAGON_TEMPLE, INVADERS } from "../../../might/content/warbands";
import { HOUSE_RULES_FORMAT } from "../../../might/files/items";
import { defaultOptions, type HouseRules } from "../../../might/rules/options";
import { Button } from "../../../shared/kit/Button";
import { useShelf } from "../../../shared/library/items";
import type { Findings } from "../../content/findings";
import { breachesOf } from "../../../might/content/fitting";
import { both } from "../../run/game/series";
import { rulesTrialOf } from "../../run/match-ups";
import { loadRuns, useRuns } from "../../store/runs";
import { testRules } from "../../store/trial";
import { whatIfSentence } from "../../words/findings";
import { fittingText, unfieldedSentence } from "../../words/rules-trial";
import { BreakRules } from "./BreakRules";
import styles from "./Trial.module.css";
import { Verdict } from "./Verdict";

const AUTHORS_TWO = [DRAGON_TEMPLE, INVADERS] as const;
const BOTH = [0, 1] as const;

function aboutTrial(rules: HouseRules): string {
  const { options } = rules;
  const { armies } = rulesTrialOf(rules).changed;
  const versions = both((which) => versionFor(AUTHORS_TWO[which], options));
  const illegal = BOTH.filter((which) => breachesOf(versions[which], options, which).length > 0);
  const fittings = BOTH.flatMap((which) => {
    const [was, now] = [versions[which], armies[which]];
    return deepEqual(was.fighters, now.fighters)
      ? []
      : `${was.name} ${fittingText(was, now, options) || "has more Basic fighters"}`;
  });
  return [
    `The computer plays the author’s two warbands under the author’s rules, and again under these${chargesAsClub(options) ? ", in their Club versions" : ""}.`,
    illegal.length > 0 &&
      `As written, ${list(illegal.map((which) => AUTHORS_TWO[which].name))} ${illegal.length > 1 ? "are" : "is"} illegal under these.`,
    fittings.length > 0 && `For the test, ${fittings.join("; ")}.`,
    unfieldedSentence(armies, options),
  ]
    .filter(Boolean)
    .join(" ");
}

function verdictOf({ whatIf, series: [before, after] }: Findings): string | null {
  if (!whatIf || !before || !after) return null;
  const scores = `${percent(before.score.value)} under the author’s rules and ${percent(after.score.value)} under these`;
  return `${DRAGON_TEMPLE.name} scores ${scores}. ${whatIfSentence(whatIf)}`;
}

export function RulesTrial({ id }: { readonly id: string }): ReactNode {
  const rules = useShelf(HOUSE_RULES_FORMAT).items.find((item) => item.id === id)?.value;
  const run = useRuns(({ runs }) => runs.find(({ tested }) => tested === id));
  useEffect(() => void loadRuns(), []);
  const [refused, setRefused] = useState<{ rules: HouseRules; problem: string | undefined } | null>(null);
  const about = useMemo(() => rules && aboutTrial(rules), [rules]);
  if (!rules) return null;
  const problem = refused?.rules === rules ? refused.problem : undefined;
  const played = run?.batch.experiment;
  const stale = played?.kind !== "what-if" || !deepEqual(played.changed.options, rules.options);
  const isAuthors = deepEqual(rules.options, defaultOptions(rules.options.missions));

  function test(tested: HouseRules): void {
    if (!isAuthors) setRefused({ rules: tested, problem: testRules(id, tested)[0] });
  }

  return (
    <div className={`panel ${styles.both ?? ""}`}>
      <section className={`${styles.trial ?? ""} ${styles.narrow ?? ""}`} aria-label="Playtest">
        <Button aria-disabled={isAuthors} onClick={() => test(rules)}>
          <FlaskConical /> Test in the lab
        </Button>
        <p className="muted">
          {isAuthors ? "Change a rule, and the computer can show what it does to a game." : about}
        </p>
        {run && !problem && <Verdict run={run} stale={stale} verdictOf={verdictOf} />}
        {problem && (
          <p role="alert" className={styles.problem}>
            The author’s warbands can’t be fitted to these rules. {problem} Build two of your own, and choose
            them in the lab.
          </p>
        )}
      </section>
      <BreakRules id={id} rules={rules} />
    </div>
  );
}

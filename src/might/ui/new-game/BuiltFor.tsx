import type { ReactNode } from "react";
import { shownName } from "../../../base/words/shown-name";
import styles from "../../../shared/editors/set-up/SidePanel.module.css";
import { Button } from "../../../shared/kit/Button";
import { refLike } from "../../../shared/library/refs";
import { rulesOf } from "../../files/carried-rules";
import type { HouseRules, Options } from "../../rules/options";
import { warbandProblems, type Warband } from "../../rules/warband";
import { HOUSE_RULES } from "../../store/catalogues";
import { usePlannedGame } from "../../store/planned-game";
import { choosing, playAlike } from "../../store/rules-basis";
import { newerRules, useRuleSets } from "../warbands/rule-sets";

interface Props {
  readonly warband: Warband;
  /** The game's, which alone judge it. */
  readonly options: Options;
}

/** Says which house rules a warband was built for, and offers them if the game's differ. */
export function BuiltFor({ warband, options }: Props): ReactNode {
  const newer = newerRules(warband, useRuleSets());
  const rules = rulesOf(warband);
  if (!rules) return null;
  const faults = (under: Options): number => warbandProblems(warband, under).length;
  // A handicap or a round more makes no other game of it, unless the warband no longer fits.
  const isPlayed = (set: HouseRules): boolean =>
    playAlike(options, set.options) && faults(options) <= faults(set.options);
  const name = `“${shownName(rules.name)}”`;
  if (isPlayed(rules))
    return (
      <p className={styles.rules}>
        Built for {name}, which this game follows.{newer && " Your library’s set has changed since."}
      </p>
    );
  if (newer && isPlayed(newer.value))
    return <p className={styles.rules}>Built for an earlier version of {name}.</p>;
  return (
    <p className={styles.rules}>
      <span>Built for {name}. This game’s rules differ.</span>
      <Button onClick={() => usePlannedGame.setState((plan) => choosing(refLike(HOUSE_RULES, rules), plan))}>
        Play by its rules
      </Button>
    </p>
  );
}

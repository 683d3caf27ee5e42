import type { ReactNode } from "react";
import { shownName } from "../../../base/words/shown-name";
import styles from "../../../shared/editors/set-up/SidePanel.module.css";
import { Button } from "../../../shared/kit/Button";
import { rulesOf } from "../../files/carried-rules";
import type { HouseRules, Options } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { changedOptions, draftOf } from "../../store/options-draft";
import { usePlannedGame } from "../../store/planned-game";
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
  const isPlayed = (set: HouseRules): boolean => changedOptions(options, set.options).length === 0;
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
      <Button onClick={() => usePlannedGame.setState({ options: draftOf(rules.options) })}>
        Play by its rules
      </Button>
    </p>
  );
}

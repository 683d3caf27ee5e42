import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { shownName } from "../../../base/words/shown-name";
import { Button } from "../../../shared/kit/Button";
import { builtFor, optionsFor } from "../../files/carried-rules";
import type { Warband } from "../../rules/warband";
import { Changes } from "./Changes";
import { newerRules, useRuleSets } from "./rule-sets";
import styles from "./Rules.module.css";

interface Props {
  readonly warband: Warband;
  readonly onFollow: (warband: Warband) => void;
}

/** Offers the library's set, once that differs from the warband's copy. */
export function NewerRules({ warband, onFollow }: Props): ReactNode {
  const newer = newerRules(warband, useRuleSets());
  if (!newer) return null;
  return (
    <div className={styles.newer}>
      <p role="status" className="toned" data-tone="warn">
        “{shownName(newer.value.name)}” in your library now differs from this warband’s copy.
      </p>
      <Changes before={optionsFor(warband)} after={newer.value.options} from="the copy" />
      <Button onClick={() => onFollow(builtFor(warband, newer.value, newer.id))}>
        <RefreshCw /> Follow the library’s rules
      </Button>
    </div>
  );
}

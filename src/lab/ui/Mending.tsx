import { Scissors } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { deepEqual } from "../../base/core/equal";
import { rulesOf } from "../../might/files/carried-rules";
import { optionProblems } from "../../might/rules/option-bounds";
import type { HouseRules } from "../../might/rules/options";
import type { Warband } from "../../might/rules/warband";
import { basisFor, playAlike } from "../../might/store/rules-basis";
import { Button } from "../../shared/kit/Button";
import { refTo } from "../../shared/library/refs";
import { breachesOf, fitted } from "../../might/content/fitting";
import type { PlannedMight } from "../store/planned";
import { ownName } from "../words/names";
import { fittingText } from "../words/rules-trial";
import { replaced, type Editing } from "./Cards";

interface Props extends Omit<Editing<PlannedMight>, "entrants"> {
  readonly which: 0 | 1;
  readonly warband: Warband;
}

/** Ways out when a warband and the rules don't suit each other. */
export function Mending({ which, warband, matchUp, onChange }: Props): ReactNode {
  const { options, armies } = matchUp;
  const own = rulesOf(warband);
  const trimmed = useMemo(() => {
    if (optionProblems(options).length > 0 || breachesOf(warband, options, which).length === 0) return null;
    const copy = fitted(warband, options, which);
    return breachesOf(copy, options, which).length === 0 ? copy : null;
  }, [warband, options, which]);

  function playBy(rules: HouseRules): void {
    const known = basisFor(rules.options);
    const basis = deepEqual(known.seen.options, rules.options) ? known : { ref: refTo(rules), seen: rules };
    onChange({ ...matchUp, options: rules.options, basis });
  }

  return (
    <>
      {own && !playAlike(own.options, options) && (
        <Button onClick={() => playBy(own)}>Play by its rules, “{ownName(own)}”</Button>
      )}
      {trimmed && (
        <>
          <p className="toned" data-tone="warn">
            Illegal under these rules. A trimmed copy{" "}
            {fittingText(warband, trimmed, options) || "has more Basic fighters"}.
          </p>
          <Button onClick={() => onChange({ ...matchUp, armies: replaced(armies, which, refTo(trimmed)) })}>
            <Scissors /> Play a trimmed copy
          </Button>
        </>
      )}
    </>
  );
}

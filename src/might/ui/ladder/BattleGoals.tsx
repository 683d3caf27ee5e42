// How the stars stand during a battle: in the menu, and on a card where there is room.
import { useMemo, type ReactNode } from "react";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { useArrangement } from "../../../shared/table/arrangement";
import { Card, CardTitle, Hint } from "../../../shared/table/Card";
import type { Rung } from "../../content/ladder/rung";
import { hazardIn, meritOf, type Merit } from "../../content/ladder/stars";
import { hazardWords, limitWords, numberedTitle } from "../../words/ladder";
import { useMatch } from "../context";
import styles from "./Battle.module.css";
import { Goals } from "./Brief";

interface Props {
  readonly rung: Rung;
}

interface Standing {
  readonly merit: Merit;
  readonly warning: ReactNode;
  /** The stars are about to be forfeited, and can still be saved. */
  readonly urgent: boolean;
}

function useStanding(rung: Rung): Standing {
  const match = useMatch();
  return useMemo(() => {
    const merit = meritOf(rung, match);
    const hazard = merit.forfeit || merit.result ? null : hazardIn(rung, match);
    const words = hazard ? hazardWords(hazard) : limitWords(merit);
    const warning = words && (
      <p role="status" className="toned" data-tone="warn">
        {words}
      </p>
    );
    return { merit, warning, urgent: hazard !== null };
  }, [rung, match]);
}

export function GoalsInMenu({ rung }: Props): ReactNode {
  const { merit, warning } = useStanding(rung);
  return (
    <Card label="Battle">
      <CardTitle>{numberedTitle(rung)}</CardTitle>
      <Hint>{rung.idea.advice}</Hint>
      <Goals rung={rung} merit={merit} />
      {warning}
    </Card>
  );
}

export function GoalsCard({ rung }: Props): ReactNode {
  const { merit, warning, urgent } = useStanding(rung);
  if (useArrangement() !== "wide") return urgent && <Card label="Battle">{warning}</Card>;
  return (
    <div className={styles.goals} data-urgent={urgent}>
      <Card label="Battle">
        <CardTitle>{numberedTitle(rung)}</CardTitle>
        <div className={styles.advice}>
          <Hint>
            {rung.idea.advice} <RuleLink rule={rung.idea.rule} />
          </Hint>
        </div>
        <Goals rung={rung} merit={merit} />
        {warning}
      </Card>
    </div>
  );
}

import type { ReactNode } from "react";
import { isStanding } from "../../../rules/might/fighters";
import type { Fighter } from "../../../rules/might/state";
import { aimAtFighter, NO_AIM } from "../../../store/might/aim";
import { carryOut } from "../../../store/might/intents";
import { describeClass } from "../../../words/might/classes";
import { fighterName } from "../../../words/might/names";
import { explain } from "../../../words/might/refusals";
import { Button } from "../../kit/Button";
import { Words } from "../../kit/Words";
import { RuleLink } from "../../rules/RuleLink";
import { Card, Hint } from "../../table/Card";
import { useHand, useTable, useView } from "../context";
import { FighterPortrait } from "./FighterPortrait";

export function InspectCard({ fighter }: { readonly fighter: Fighter }): ReactNode {
  const table = useTable();
  const view = useView();
  const selected = useHand("selected") === fighter.id;
  const aim = isStanding(fighter) ? aimAtFighter(view, table.hand.getState(), fighter) : NO_AIM;
  const whyNot = aim.kind === "refused" && view.step.kind === "act" ? explain(aim.refusal, view) : null;
  return (
    <Card label="Inspected fighter" tone={fighter.side}>
      <FighterPortrait fighter={fighter} />
      <Hint>
        {describeClass(fighter.class)} {fighter.defending && "It is defending."} <RuleLink rule="M3" />
      </Hint>
      {whyNot && (
        <p>
          <Words phrase={whyNot.phrase} /> {whyNot.rule && <RuleLink rule={whyNot.rule} />}
        </p>
      )}
      {selected && aim.kind === "activate" && (
        <Button look="primary" onClick={() => carryOut(table, aim)}>
          Activate {fighterName(fighter)}
        </Button>
      )}
    </Card>
  );
}

import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { inches } from "../../../base/words/numbers";
import { Button } from "../../../shared/kit/Button";
import { CLICK } from "../../../shared/kit/touch";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint } from "../../../shared/table/Card";
import { useWatching } from "../../../shared/table/seats";
import { actionsLeft, turnOf } from "../../rules/activation";
import { planAttack } from "../../rules/attack";
import { fighterOf } from "../../rules/fighters";
import { chooseTarget } from "../../store/intents";
import { attacksNow } from "../../store/open-attacks";
import { lengthOf, type Ruler } from "../../store/ruler";
import { attackVerb, needsLabel } from "../../words/attack";
import { fighterName } from "../../words/names";
import { usePreview, useSelection, useSession, useView } from "../context";
import { AttackCard } from "./AttackCard";
import { InspectCard } from "./InspectCard";

function RulerCard({ ruler: [from, to] }: { readonly ruler: Ruler }): ReactNode {
  const { selection } = useSession();
  return (
    <Card label="Ruler">
      <CardTitle aside={from && to && inches(lengthOf(from, to))}>Ruler</CardTitle>
      <Hint>
        {CLICK} {from && !to ? "the other end" : "one end, then the other"}. It measures from the edge of a
        base, and between two fighters it shows sight. <RuleLink rule="M5" />
      </Hint>
      <Button onClick={() => selection.setState({ ruler: null })}>Put the ruler away</Button>
    </Card>
  );
}

/** The attack or the fighter that the player is looking at: the most deliberate choice comes first. */
export function Choice(): ReactNode {
  const view = useView();
  const chosen = useSelection("chosen");
  const hovered = useSelection("hovered");
  const selected = useSelection("selected");
  const preview = usePreview();
  const ruler = useSelection("ruler");
  const watching = useWatching(useSession());
  if (ruler) return <RulerCard ruler={ruler} />;
  const looked = hovered ?? selected;
  const turn = turnOf(view);
  if (!turn.ok || watching) return looked === null ? null : <InspectCard fighter={fighterOf(view, looked)} />;

  const left = actionsLeft(turn.value.activation);
  if (preview?.attack)
    return <AttackCard attack={preview.attack} most={left - preview.actions} chosen={null} />;
  const target = chosen?.target ?? looked;
  const plan = target === null ? null : planAttack(view, turn.value, target, 1);
  if (plan?.ok) {
    return (
      <>
        <AttackCard attack={plan.value} most={left} chosen={chosen?.dice ?? null} />
        {!chosen && <InspectCard fighter={fighterOf(view, plan.value.target)} />}
      </>
    );
  }
  if (looked !== null) return <InspectCard fighter={fighterOf(view, looked)} />;
  return <Targets />;
}

function Targets(): ReactNode {
  const session = useSession();
  const view = useView();
  const attacks = attacksNow(view);
  if (attacks.length === 0) return null;
  return (
    <Card label="Targets">
      {attacks.map((attack) => (
        <Button key={attack.target} onClick={() => chooseTarget(session, attack.target)}>
          <Crosshair /> {attackVerb(attack)} {fighterName(fighterOf(view, attack.target))} on{" "}
          {needsLabel(attack.needs)}
        </Button>
      ))}
    </Card>
  );
}

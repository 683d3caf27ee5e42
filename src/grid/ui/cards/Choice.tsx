import { Crosshair } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { Words } from "../../../shared/kit/Words";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card } from "../../../shared/table/Card";
import { useWatching } from "../../../shared/table/seats";
import { turnOf } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import { figureOf, isStanding } from "../../rules/figures";
import type { Attack, Figure } from "../../rules/types";
import { aimAtFigure, NO_AIM } from "../../store/aim";
import { carryOut, chooseTarget } from "../../store/intents";
import { figureName } from "../../words/names";
import { explain } from "../../words/refusals";
import { useSelection, useSession, useView } from "../context";
import { chanceToWound } from "../marks/wording";
import { AttackCard } from "./AttackCard";
import { FigurePortrait } from "./FigurePortrait";

/** The attack or the figure that the player is looking at: the most deliberate choice comes first. */
export function Choice(): ReactNode {
  const view = useView();
  const chosen = useSelection("chosen");
  const hovered = useSelection("hovered");
  const selected = useSelection("selected");
  const turn = turnOf(view);
  const watching = useWatching(useSession());
  const attacks = turn.ok && !watching ? attacksOpen(view, turn.value) : [];
  const looked = chosen ?? hovered ?? selected;
  const attack = attacks.find(({ target }) => target === looked);
  if (attack) return <AttackCard attack={attack} ready={looked === (chosen ?? selected)} />;
  if (looked !== null && !(turn.ok && turn.value.figure.id === looked))
    return <InspectCard figure={figureOf(view, looked)} />;
  return attacks.length > 0 && <Targets attacks={attacks} />;
}

function Targets({ attacks }: { readonly attacks: readonly Attack[] }): ReactNode {
  const session = useSession();
  const view = useView();
  return (
    <Card label="Targets">
      {attacks.map((attack) => (
        <Button key={attack.target} onClick={() => chooseTarget(session, attack.target)}>
          <Crosshair /> Attack {figureName(figureOf(view, attack.target))} · {chanceToWound(attack)}
        </Button>
      ))}
    </Card>
  );
}

function InspectCard({ figure }: { readonly figure: Figure }): ReactNode {
  const session = useSession();
  const view = useView();
  const selected = useSelection("selected") === figure.id;
  const noticed = useSelection("notice") !== null && selected;
  const aim = isStanding(figure) ? aimAtFigure(view, figure) : NO_AIM;
  // A reason that is about the attacker would read, under this portrait, as if it were about this figure.
  const whyNot =
    aim.kind === "refused" && "target" in aim.refusal && !noticed ? explain(aim.refusal, view) : null;
  return (
    <Card label="Inspected figure" tone={figure.side}>
      <FigurePortrait figure={figure} />
      {whyNot && (
        <p>
          <Words phrase={whyNot.phrase} /> {whyNot.rule && <RuleLink rule={whyNot.rule} />}
        </p>
      )}
      {selected && (aim.kind === "activate" || aim.kind === "switch") && (
        <Button look="primary" onClick={() => carryOut(session, aim)}>
          Activate {figureName(figure)}
        </Button>
      )}
    </Card>
  );
}

import { Wand2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Side } from "../../../base/core/side";
import { capital } from "../../../base/words/phrase";
import { CLICK } from "../../../shared/kit/touch";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Buttons, Card, CardTitle, Hint, KeyButton } from "../../../shared/table/Card";
import { EDGES } from "../../rules/board";
import { undeployed } from "../../rules/set-up";
import { SHRINE_SPACING } from "../../rules/shrines";
import { placeForMe } from "../../store/intents";
import { ruleInForce } from "../../words/citing";
import { endedEarly, shrinesDue, whoPicksTheEdge } from "../../words/placing";
import { CommandButton, useSession, useView } from "../context";

interface Props {
  readonly side: Side;
}

function ForMe({ verb }: { readonly verb: string }): ReactNode {
  const session = useSession();
  return (
    <KeyButton shortcut="A" onPress={() => placeForMe(session)}>
      <Wand2 /> {verb} for me
    </KeyButton>
  );
}

export function ShrineCard({ side }: Props): ReactNode {
  const view = useView();
  const { options } = view;
  return (
    <Card label="Shrines" tone={side}>
      <CardTitle aside={shrinesDue(view)}>Place a shrine</CardTitle>
      <Hint>
        {CLICK} anywhere that is not hatched: over {SHRINE_SPACING}″ from every other shrine. Each round, a
        shrine pays 1 Fate to every side with a fighter within {options.shrineReach}″. {whoPicksTheEdge(view)}{" "}
        <RuleLink rule={ruleInForce("M8", options, "edgePick", "shrineCount")} />
      </Hint>
      {options.mirroredShrines && (
        <Hint>
          Each brings a twin, opposite it through the centre, which needs room too. <RuleLink rule="H7" />
        </Hint>
      )}
      {options.missions !== "none" && (
        <Hint>
          Shrines are also the missions’ markers. The side with more Might in reach controls one, and flies
          its flag there. <RuleLink rule="S6" />
        </Hint>
      )}
      <ForMe verb="Place" />
    </Card>
  );
}

export function EdgeCard({ side }: Props): ReactNode {
  const view = useView();
  const { options } = view;
  const early = endedEarly(view);
  return (
    <Card label="Edges" tone={side}>
      <CardTitle>Pick an edge</CardTitle>
      {early && (
        <Hint>
          {early} <RuleLink rule="H7" />
        </Hint>
      )}
      <Hint>
        You deploy first, within {options.deployDepth}″ of it. Your opponent takes the opposite one.{" "}
        <RuleLink rule={ruleInForce("M9", options, "edgePick", "deployDepth")} />
      </Hint>
      <Buttons>
        {EDGES.map((edge) => (
          <CommandButton key={edge} command={{ kind: "pick-edge", edge }}>
            {capital(edge)}
          </CommandButton>
        ))}
      </Buttons>
      <ForMe verb="Pick" />
    </Card>
  );
}

export function DeployCard({ side }: Props): ReactNode {
  const waiting = undeployed(useView(), side).length;
  return (
    <Card label="Deployment" tone={side}>
      <CardTitle aside={waiting > 0 ? `${waiting} to go` : "All placed"}>Deploy</CardTitle>
      <Hint>
        {CLICK} in your zone to place each fighter, or pick one in the roster first. Drag them about until you
        are happy. <RuleLink rule="M9" />
      </Hint>
      <ForMe verb="Deploy" />
      <CommandButton look="primary" shortcut="Space" command={{ kind: "confirm-deployment" }}>
        Confirm deployment
      </CommandButton>
    </Card>
  );
}

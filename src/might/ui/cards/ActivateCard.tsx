import { FastForward } from "lucide-react";
import type { ReactNode } from "react";
import { opponent, type Side } from "../../../base/core/side";
import { sideNamed } from "../../../base/words/sides";
import { CLICK } from "../../../shared/kit/touch";
import { Words } from "../../../shared/kit/Words";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint } from "../../../shared/table/Card";
import { ready } from "../../rules/fighters";
import { wipedOutSide } from "../../rules/round";
import { CommandButton, useView } from "../context";

export function ActivateCard({ side }: { readonly side: Side }): ReactNode {
  const view = useView();
  return (
    <Card label="Next activation" tone={side}>
      <CardTitle aside={`${ready(view, side).length} ready`}>
        <Words phrase={[sideNamed(view, side), " to activate"]} />
      </CardTitle>
      {wipedOutSide(view) ? (
        <>
          <Hint>
            <Words phrase={[sideNamed(view, opponent(side))]} /> has no fighters left, but{" "}
            {view.options.missions === "none"
              ? "Fate still counts. Move to the shrines, or play out the remaining Fate phases where you stand."
              : "the missions still score. Move on, or play out the remaining rounds where you stand."}{" "}
            <RuleLink rule="M16" />
          </Hint>
          <FinishButton />
        </>
      ) : (
        <Hint>
          {CLICK} a ringed fighter to roll its actions, or just start dragging it. <RuleLink rule="M17" />
        </Hint>
      )}
    </Card>
  );
}

export function FinishButton(): ReactNode {
  return (
    <CommandButton command={{ kind: "finish" }}>
      <FastForward /> Finish now
    </CommandButton>
  );
}

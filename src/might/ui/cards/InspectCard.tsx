import type { ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { Words } from "../../../shared/kit/Words";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, Hint } from "../../../shared/table/Card";
import styles from "../../../shared/table/cards.module.css";
import { isStanding } from "../../rules/fighters";
import { speedOf } from "../../rules/movement";
import type { Fighter } from "../../rules/state";
import { aimAtFighter, NO_AIM } from "../../store/aim";
import { carryOut } from "../../store/intents";
import { threatShown, useThreatsFound } from "../../store/threats";
import { classRule } from "../../words/citing";
import { describeClass } from "../../words/classes";
import { fighterName } from "../../words/names";
import { explain } from "../../words/refusals";
import { threatInWords } from "../../words/sight";
import { TRAIT_WORDS } from "../../words/traits";
import { useSelection, useSession, useView } from "../context";
import { FighterPortrait } from "./FighterPortrait";

export function InspectCard({ fighter }: { readonly fighter: Fighter }): ReactNode {
  const session = useSession();
  const view = useView();
  const selected = useSelection("selected") === fighter.id;
  const noticed = useSelection("notice") !== null && selected;
  const aim = isStanding(fighter) ? aimAtFighter(view, session.selection.getState(), fighter) : NO_AIM;
  const whyNot =
    aim.kind === "refused" && view.step.kind === "act" && !noticed ? explain(aim.refusal, view) : null;
  // The active fighter's own card, just above, already shows who it is.
  const active = "activation" in view.step && view.step.activation.fighter === fighter.id;
  const trait = view.traits[fighter.side];
  useThreatsFound();
  const threat = isStanding(fighter) ? threatShown(view, fighter) : null;
  return (
    <Card label="Inspected fighter" tone={fighter.side}>
      {!active && <FighterPortrait fighter={fighter} />}
      <Hint>
        {describeClass(fighter.profile, view.options, speedOf(view, fighter))}{" "}
        {fighter.defending && "It is defending."} <RuleLink rule={classRule("M3", fighter)} />
      </Hint>
      {trait && (
        <Hint>
          {TRAIT_WORDS[trait].name}: {TRAIT_WORDS[trait].sentence} <RuleLink rule="M36" />
        </Hint>
      )}
      {whyNot && (
        <p>
          <Words phrase={whyNot.phrase} /> {whyNot.rule && <RuleLink rule={whyNot.rule} />}
        </p>
      )}
      {threat && (
        <div className={styles.threat}>
          <h3 className="eyebrow">At its next activation it could</h3>
          {threatInWords(view, threat).map((line, index) => (
            <p key={index}>
              <Words phrase={line} />
            </p>
          ))}
        </div>
      )}
      {selected && aim.kind === "activate" && (
        <Button look="primary" onClick={() => carryOut(session, aim)}>
          Activate {fighterName(fighter)}
        </Button>
      )}
    </Card>
  );
}

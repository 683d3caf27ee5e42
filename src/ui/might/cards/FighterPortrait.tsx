import type { ReactNode } from "react";
import { CLASSES } from "../../../rules/might/classes";
import type { Fighter } from "../../../rules/might/state";
import { className } from "../../../words/might/classes";
import { fighterName } from "../../../words/might/names";
import { FighterIcon } from "../../icons/FighterIcon";
import { Portrait } from "../../table/Card";

export function FighterPortrait({ fighter }: { readonly fighter: Fighter }): ReactNode {
  return (
    <Portrait
      icon={<FighterIcon fighter={fighter} />}
      name={fighterName(fighter)}
      detail={`${className(fighter.class)} · ${CLASSES[fighter.class].speed}″ an action`}
      value={fighter.might}
      unit="Might"
    />
  );
}

import type { ReactNode } from "react";
import { speedOf } from "../../../rules/might/movement";
import type { Fighter } from "../../../rules/might/state";
import { className } from "../../../words/might/classes";
import { fighterName } from "../../../words/might/names";
import { FighterIcon } from "../../icons/FighterIcon";
import { Portrait } from "../../table/Card";
import { useView } from "../context";

export function FighterPortrait({ fighter }: { readonly fighter: Fighter }): ReactNode {
  const view = useView();
  return (
    <Portrait
      icon={<FighterIcon fighter={fighter} />}
      name={fighterName(fighter)}
      detail={`${className(fighter.class)} · ${speedOf(view, fighter)}″ an action`}
      value={fighter.might}
      unit="Might"
    />
  );
}

import type { ReactNode } from "react";
import { FighterIcon } from "../../../shared/kit/icons/FighterIcon";
import { Portrait } from "../../../shared/table/Card";
import { speedOf } from "../../rules/movement";
import type { Fighter } from "../../rules/state";
import { profileName } from "../../words/classes";
import { fighterName } from "../../words/names";
import { useView } from "../context";

export function FighterPortrait({ fighter }: { readonly fighter: Fighter }): ReactNode {
  const view = useView();
  return (
    <Portrait
      icon={<FighterIcon fighter={fighter} />}
      name={fighterName(fighter)}
      detail={`${profileName(fighter.profile)} · ${speedOf(view, fighter)}″ an action`}
      value={fighter.might}
      unit="Might"
    />
  );
}

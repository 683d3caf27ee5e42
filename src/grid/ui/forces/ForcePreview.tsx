import type { ReactNode } from "react";
import { ListPreview } from "../../../shared/editors/import/ListPreview";
import { STAT_NAMES, type Force } from "../../rules/force";
import { STAT_WORDS } from "../../words/options";

export function ForcePreview({ list: force }: { readonly list: Force }): ReactNode {
  return (
    <ListPreview
      members={force.figures}
      colour={force.colour}
      headings={["Figure", ...STAT_NAMES.map((stat) => STAT_WORDS[stat].label)]}
      cells={(figure) => [figure.name, ...STAT_NAMES.map((stat) => figure[stat])]}
      narrow
    />
  );
}

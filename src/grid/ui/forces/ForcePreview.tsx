import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { plain } from "../../../base/words/phrase";
import { ListPreview, type PreviewProps } from "../../../shared/editors/import/ListPreview";
import { STAT_NAMES, type Force } from "../../rules/force";
import { STAT_WORDS } from "../../words/options";
import { problemsOf } from "./problems";

export function ForcePreview(props: PreviewProps<Force>): ReactNode {
  const force = props.list;
  return (
    <ListPreview
      {...props}
      words={{ name: "Force name", legal: "Ready to play", draft: "It can be saved as a draft" }}
      members={force.figures}
      tally={count(force.figures.length, "figure")}
      problems={problemsOf(force).map(({ phrase }) => plain(phrase))}
      headings={["Figure", ...STAT_NAMES.map((stat) => STAT_WORDS[stat].label)]}
      cells={(figure) => [figure.name, ...STAT_NAMES.map((stat) => figure[stat])]}
      narrow
    />
  );
}

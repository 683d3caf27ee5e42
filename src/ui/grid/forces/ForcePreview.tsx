import type { ReactNode } from "react";
import { STAT_NAMES, type Force } from "../../../rules/grid/force";
import { STAT_WORDS } from "../../../words/grid/options";
import { count } from "../../../words/numbers";
import { plain } from "../../../words/phrase";
import { ListPreview, type PreviewProps } from "../../import/ListPreview";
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

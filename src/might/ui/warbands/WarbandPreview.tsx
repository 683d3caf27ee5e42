import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import { plain } from "../../../base/words/phrase";
import { ListPreview, type PreviewProps } from "../../../shared/editors/import/ListPreview";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { pointsOf, warbandProblems, type Warband } from "../../rules/warband";
import { className } from "../../words/classes";
import { fighterName } from "../../words/names";
import { warbandProblem } from "../../words/set-up-refusals";
import { TRAIT_WORDS } from "../../words/traits";

export function WarbandPreview(props: PreviewProps<Warband>): ReactNode {
  const warband = props.list;
  const problems = warbandProblems(warband, DEFAULT_OPTIONS.points).map(warbandProblem);
  const trait = warband.trait && TRAIT_WORDS[warband.trait];
  return (
    <ListPreview
      {...props}
      words={{ name: "Warband name", legal: "Legal", draft: "Not legal, but it can be saved as a draft" }}
      members={warband.fighters}
      tally={`${count(warband.fighters.length, "fighter")} · ${count(pointsOf(warband), "point")}`}
      problems={problems.map(({ phrase, rule }) => `${plain(phrase)} (${rule ?? ""})`)}
      headings={["Fighter", "Class", "Might"]}
      cells={(recruit) => [
        fighterName({ ...recruit, number: null }),
        className(recruit.class),
        recruit.might,
      ]}
    >
      {trait && (
        <p>
          <strong>{trait.name}.</strong> {trait.sentence}
        </p>
      )}
    </ListPreview>
  );
}

import type { ReactNode } from "react";
import { DEFAULT_OPTIONS } from "../../rules/might/options";
import { pointsOf, warbandProblems, type Warband } from "../../rules/might/warband";
import { className } from "../../words/might/classes";
import { fighterName } from "../../words/might/names";
import { warbandProblem } from "../../words/might/set-up-refusals";
import { TRAIT_WORDS } from "../../words/might/traits";
import { count } from "../../words/numbers";
import { plain } from "../../words/phrase";
import { ListPreview, type PreviewProps } from "./ListPreview";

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

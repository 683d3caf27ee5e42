import type { ReactNode } from "react";
import { ListPreview } from "../../../shared/editors/import/ListPreview";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { className } from "../../words/classes";
import { fighterName } from "../../words/names";
import { TRAIT_WORDS } from "../../words/traits";

export function WarbandPreview({ list: warband }: { readonly list: Warband }): ReactNode {
  const trait = warband.trait && TRAIT_WORDS[warband.trait];
  return (
    <ListPreview
      members={warband.fighters}
      colour={warband.colour}
      headings={["Fighter", "Class", "Might"]}
      cells={(recruit) => [
        fighterName({ ...recruit, number: null }),
        className(recruit.class, DEFAULT_OPTIONS),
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

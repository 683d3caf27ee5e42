import type { ReactNode } from "react";
import { builtFor } from "../../../might/files/carried-rules";
import type { Options } from "../../../might/rules/options";
import type { Warband } from "../../../might/rules/warband";
import { usePictured } from "../../../might/ui/warbands/pictured";
import { className } from "../../../might/words/classes";
import { recruitName, warbandTally } from "../../../might/words/warband";
import { TRAIT_WORDS } from "../../../might/words/traits";
import { ListPreview } from "../../../shared/editors/import/ListPreview";

interface Props {
  readonly warband: Warband;
  readonly options: Options;
}

export function FoundList({ warband, options }: Props): ReactNode {
  const trait = options.traits && warband.trait;
  return (
    <ListPreview
      members={usePictured(warband.fighters, options)}
      colour={warband.colour}
      headings={["Fighter", "Class", "Might"]}
      cells={(recruit) => [recruitName(recruit, options), className(recruit.class, options), recruit.might]}
    >
      <p className="muted">
        {warbandTally(builtFor(warband, null), options)}
        {trait && ` · ${TRAIT_WORDS[trait].name}`}
      </p>
    </ListPreview>
  );
}

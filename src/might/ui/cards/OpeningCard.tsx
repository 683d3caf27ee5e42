import type { ReactNode } from "react";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { Hint } from "../../../shared/table/Card";
import { HowToWin } from "../../../shared/table/HowToWin";
import { fateHandicap } from "../../rules/options";
import { isFresh } from "../../store/opening";
import { howToWin } from "../../words/how-to-win";
import { useView } from "../context";

/** Goes with the first roll-off. */
export function OpeningCard(): ReactNode {
  const view = useView();
  if (!isFresh(view)) return null;
  const handicap = fateHandicap(view.options);
  return (
    <HowToWin lines={howToWin(view)}>
      {handicap && (
        <Hint>
          Handicap: <Words phrase={[sideNamed(view, handicap.side)]} /> began with {handicap.extra} more Fate.
        </Hint>
      )}
    </HowToWin>
  );
}

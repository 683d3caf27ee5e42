import { Suspense, type ReactNode } from "react";
import { deepEqual } from "../../../base/core/equal";
import { sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { Hint } from "../../../shared/table/Card";
import { HowToWin } from "../../../shared/table/HowToWin";
import { defaultOptions, fateHandicap } from "../../rules/options";
import { isFresh } from "../../store/opening";
import { howToWin } from "../../words/how-to-win";
import { useView } from "../context";
import { Departures } from "./on-demand";

/** Goes with the first roll-off. */
export function OpeningCard(): ReactNode {
  const view = useView();
  if (!isFresh(view)) return null;
  const handicap = fateHandicap(view.options);
  const { options } = view;
  // A handicap in Fate has its own line.
  const rewritten = !deepEqual(
    { ...options, startingFateA: null, startingFateB: null },
    defaultOptions(options.missions),
  );
  return (
    <HowToWin lines={howToWin(view)}>
      {handicap && (
        <Hint>
          Handicap: <Words phrase={[sideNamed(view, handicap.side)]} /> began with {handicap.extra} more Fate.
        </Hint>
      )}
      <Suspense>{rewritten && <Departures options={options} />}</Suspense>
    </HowToWin>
  );
}

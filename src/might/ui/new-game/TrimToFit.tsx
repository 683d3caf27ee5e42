import { Scissors } from "lucide-react";
import type { ReactNode } from "react";
import { perSide, SIDES, type PerSide } from "../../../base/core/side";
import { Button } from "../../../shared/kit/Button";
import { refTo } from "../../../shared/library/refs";
import { breachesOf, fitted } from "../../content/fitting";
import type { Options } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { usePlannedGame } from "../../store/planned-game";

interface Props {
  readonly warbands: PerSide<Warband | null>;
  readonly options: Options;
}

/** Null if it is legal already, or if no trimming makes it so. */
function trimmed(warband: Warband | null, options: Options, which: 0 | 1): Warband | null {
  if (!warband || breachesOf(warband, options, which).length === 0) return null;
  const copy = fitted(warband, options, which);
  return breachesOf(copy, options, which).length === 0 ? copy : null;
}

/** Offers copies of the warbands that these rules allow. The library's stay as they are. */
export function TrimToFit({ warbands, options }: Props): ReactNode {
  const copies = perSide((side) => trimmed(warbands[side], options, side === "A" ? 0 : 1));
  if (!SIDES.some((side) => copies[side])) return null;

  function trim(): void {
    usePlannedGame.setState((plan) => ({
      warbands: perSide((side) => (copies[side] ? refTo(copies[side]) : plan.warbands[side])),
    }));
  }

  return (
    <Button title="Play copies that these rules allow. The originals stay as they are." onClick={trim}>
      <Scissors /> Trim to fit
    </Button>
  );
}

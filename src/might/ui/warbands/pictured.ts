import { useMemo } from "react";
import type { Pictured } from "../../../shared/kit/icons/icons";
import { profileOf } from "../../rules/classes";
import type { Options } from "../../rules/options";
import type { Recruit } from "../../rules/warband";

/** For showing only: each fighter with the icon that these rules give its class. */
export function usePictured(
  fighters: readonly Recruit[],
  { classes }: Options,
): readonly (Recruit & Pictured)[] {
  return useMemo(
    () => fighters.map((each) => ({ ...each, classIcon: profileOf({ classes }, each.class)?.icon })),
    [fighters, classes],
  );
}

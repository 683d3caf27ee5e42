import { deepEqual } from "../../base/core/equal";
import type { Options } from "../rules/options";
import type { Warband } from "../rules/warband";
import { versionFor } from "./club";
import { WARBANDS } from "./warbands";

/** For a change of rules. An unedited copy of a ready warband, under any name, takes the Might of its version for them. */
export function switched(warband: Warband, from: Options, to: Options): Warband {
  const isCopied = ({ fighters }: Warband): boolean => deepEqual(fighters, warband.fighters);
  const ready = WARBANDS.find((each) => isCopied(each.warband) || isCopied(versionFor(each.warband, from)));
  return ready ? { ...warband, fighters: versionFor(ready.warband, to).fighters } : warband;
}

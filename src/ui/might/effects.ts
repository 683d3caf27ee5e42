import type { Effect } from "../../board/scene";
import { usePerformance } from "../table/performance";
import { useTable } from "./context";
import { cuesFrom } from "./cues";

/** For `scene.effects`. It also plays the sounds and tumbles the dice, so a table calls it once. */
export function useEffects(): readonly Effect[] {
  return usePerformance(useTable().match, cuesFrom);
}

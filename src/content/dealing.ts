import { pick, type Random } from "../core/dice";
import type { Side } from "../core/side";
import { landingMarkers, SECRET_MISSIONS } from "../rules/might/mission-picks";
import type { State } from "../rules/might/state";
import { MISSION_NAMES, type MissionPick } from "../rules/missions/mission";

/** Two missions at random, the first of them the primary. */
export function dealMissions(state: State, side: Side, random: Random): MissionPick[] {
  const picks: MissionPick[] = [];
  while (picks.length < SECRET_MISSIONS) {
    const name = pick(
      MISSION_NAMES.filter((each) => !picks.some((picked) => picked.name === each)),
      random,
    );
    picks.push(name === "claim-lz" ? { name, marker: pick(landingMarkers(state, side), random) } : { name });
  }
  return picks;
}

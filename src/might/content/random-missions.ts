import { pick, type Random } from "../../base/core/dice";
import type { Side } from "../../base/core/side";
import { missionsWithin, type MissionPick } from "../missions/mission";
import { landingMarkers, SECRET_MISSIONS } from "../rules/mission-picks";
import type { State } from "../rules/state";

/** Two missions at random, the first of them the primary. */
export function randomMissions(state: State, side: Side, random: Random): MissionPick[] {
  const from = missionsWithin(state.options.rounds);
  const picks: MissionPick[] = [];
  while (picks.length < SECRET_MISSIONS) {
    const name = pick(
      from.filter((each) => !picks.some((picked) => picked.name === each)),
      random,
    );
    picks.push(name === "claim-lz" ? { name, marker: pick(landingMarkers(state, side), random) } : { name });
  }
  return picks;
}

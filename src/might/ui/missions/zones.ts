import type { Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import type { Mark } from "../../../board/scene";
import type { MissionName } from "../../missions/mission";
import { BOARD_SIZE, fromEdge } from "../../rules/board";
import type { State } from "../../rules/state";
import { MISSION_TITLES } from "../../words/mission-names";
import { zoneMark } from "../marks/standing";

interface Placed {
  readonly name: MissionName;
  readonly marker?: number | null;
}

/** Where a side's missions are fought over: Hold Out's zone and Claim LZ's circle. */
export function missionZones(state: State, tone: Side, missions: readonly Placed[]): Mark[] {
  return missions.flatMap(({ name, marker }): Mark[] => {
    const label = (at: Point): Mark => ({
      kind: "label",
      at,
      clearance: 1,
      lines: [{ text: MISSION_TITLES[name], tone, strong: true }],
    });
    const edge = state.edges?.[tone];
    if (name === "hold-out" && edge)
      return [zoneMark(state, edge, tone), label(fromEdge(edge, BOARD_SIZE / 2, state.options.deployDepth))];
    const centre = name === "claim-lz" && marker ? state.shrines[marker - 1] : undefined;
    if (!centre) return [];
    return [{ kind: "area", shape: { centre, radius: state.options.landingRadius }, tone }, label(centre)];
  });
}

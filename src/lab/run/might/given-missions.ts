import { bestOf, type Bot } from "../../../base/core/bot";
import { must } from "../../../base/core/result";
import type { MissionName } from "../../../might/missions/mission";
import { depthFrom } from "../../../might/rules/board";
import type { Might } from "../../../might/rules/game";
import { landingMarkers } from "../../../might/rules/mission-picks";

/** The bot, held to these missions if there are any. It lands at the nearest marker that Claim LZ allows. */
export function withMissions(bot: Bot<Might>, names: readonly MissionName[]): Bot<Might> {
  return (view, side, random) => {
    if (view.step.kind !== "missions" || names.length === 0) return bot(view, side, random);
    const edge = must(view.edges, "edges")[side];
    const nearness = (marker: number): number => -depthFrom(edge, must(view.shrines[marker - 1], "shrine"));
    const marker = must(bestOf(landingMarkers(view, side), nearness), "marker");
    const picks = names.map((name) => (name === "claim-lz" ? { name, marker } : { name }));
    return { commands: [{ kind: "pick-missions", picks }] };
  };
}

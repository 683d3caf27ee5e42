import * as z from "zod/mini";
import { count, kind, schemaOf, side } from "../../base/files/schema";
import { MISSION_NAMES, type Mission, type MissionPick, type Scoring } from "../missions/mission";

export const missionName = z.enum(MISSION_NAMES);
export const markers = z.array(count);

export const picks = z.array(
  schemaOf<MissionPick>()(z.object({ name: missionName, marker: z.optional(count) })),
);

export const scoring = schemaOf<Scoring>()(
  z.object({
    round: count,
    side,
    vp: z.int(),
    reason: z.discriminatedUnion("kind", [
      kind(["leader-killed", "leader-alive"], { fighter: z.string() }),
      kind(["killed", "in-zone", "landed"], { cost: count }),
      kind(["controlled", "not-controlled"], { markers }),
      kind("overrun", { attackers: count, defenders: count }),
      kind(["counters-left", "counters-stripped"], {}),
    ]),
  }),
);

export const mission = schemaOf<Mission>()(
  z.object({
    name: missionName,
    attacker: side,
    primary: z.nullable(z.boolean()),
    marker: z.nullable(count),
    revealed: z.boolean(),
    marks: z.array(z.string()),
    counters: markers,
    stripped: count,
    ledger: z.array(scoring),
  }),
);

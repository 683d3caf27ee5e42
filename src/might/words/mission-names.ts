import type { MissionName } from "../missions/mission";

export const MISSION_TITLES: Readonly<Record<MissionName, string>> = {
  assassination: "Assassination",
  "no-quarter": "No Quarter",
  looters: "Looters",
  "hold-out": "Hold Out",
  "claim-lz": "Claim LZ",
  sabotage: "Sabotage",
};

export const MISSION_RULES: Readonly<Record<MissionName, string>> = {
  assassination: "S10",
  "no-quarter": "S11",
  looters: "S12",
  "hold-out": "S13",
  "claim-lz": "S14",
  sabotage: "S15",
};

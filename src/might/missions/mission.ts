import type { Side } from "../../base/core/side";

export const MISSION_NAMES = [
  "assassination",
  "no-quarter",
  "looters",
  "hold-out",
  "claim-lz",
  "sabotage",
] as const;

export type MissionName = (typeof MISSION_NAMES)[number];

/** The round in which Assassination marks and Looters first scores (S10, S12). */
export const TURNING_ROUND = 3;

/** The missions that can score in a game of so many rounds. */
export function missionsWithin(rounds: number): MissionName[] {
  return MISSION_NAMES.filter(
    (name) => rounds >= TURNING_ROUND || (name !== "assassination" && name !== "looters"),
  );
}

export interface MissionPick {
  readonly name: MissionName;
  /** Claim LZ's marker, by number. */
  readonly marker?: number;
}

export type Reason =
  | { readonly kind: "leader-killed" | "leader-alive"; readonly fighter: string }
  /** What the fighters that count cost in all. */
  | { readonly kind: "killed" | "in-zone" | "landed"; readonly cost: number }
  | { readonly kind: "controlled" | "not-controlled"; readonly markers: readonly number[] }
  /** The costs of each side's fighters in the landing zone. Its VP are negative. */
  | { readonly kind: "overrun"; readonly attackers: number; readonly defenders: number }
  | { readonly kind: "counters-left" | "counters-stripped" };

export interface Scoring {
  readonly round: number;
  readonly side: Side;
  readonly vp: number;
  readonly reason: Reason;
}

/** One side's copy of a mission, with all that has happened to it. */
export interface Mission {
  readonly name: MissionName;
  readonly attacker: Side;
  /** Null in the view of someone who may not know (S5). */
  readonly primary: boolean | null;
  readonly marker: number | null;
  readonly revealed: boolean;
  /** Assassination's marked leaders. */
  readonly marks: readonly string[];
  /** Sabotage's counters: a marker's number for each. */
  readonly counters: readonly number[];
  readonly stripped: number;
  readonly ledger: readonly Scoring[];
}

/** In a fixed order, so that the order doesn't give the primary away. */
export function missionsFrom(picks: readonly MissionPick[], attacker: Side, revealed: boolean): Mission[] {
  return picks
    .map(({ name, marker }, index) => ({
      name,
      attacker,
      primary: index === 0,
      marker: name === "claim-lz" ? (marker ?? null) : null,
      revealed,
      marks: [],
      counters: [],
      stripped: 0,
      ledger: [],
    }))
    .sort((one, other) => MISSION_NAMES.indexOf(one.name) - MISSION_NAMES.indexOf(other.name));
}

export function vpFrom(ledger: readonly Scoring[], side: Side): number {
  return ledger.reduce((sum, scoring) => sum + (scoring.side === side ? scoring.vp : 0), 0);
}

export function missionVp(missions: readonly Mission[], side: Side): number {
  return missions.reduce((sum, { ledger }) => sum + vpFrom(ledger, side), 0);
}

/** What a side scored as attacker of its own primary, which breaks a tie (S3). */
export function primaryVp(missions: readonly Mission[], side: Side): number {
  return missionVp(
    missions.filter(({ attacker, primary }) => attacker === side && primary),
    side,
  );
}

import type { Edited } from "../../base/core/edit";
import type { PerSide, Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import type { MissionName, MissionPick, Scoring } from "../missions/mission";
import type { Edge } from "./board";
import type { Attack, Die, Winner } from "./state";
import type { Trait } from "./traits";

export type RollKind = "roll-off" | "action" | "attack";

export type Event =
  | { readonly kind: "trait-taken"; readonly side: Side; readonly trait: Trait }
  /** The trait changed what the event before this one would otherwise have been. */
  | { readonly kind: "trait-used"; readonly side: Side; readonly trait: Trait }
  | { readonly kind: "rolled-off"; readonly faces: PerSide<number> }
  /** A null winner is a tie that stands. Round 0 is the roll-off for the shrines. */
  | { readonly kind: "roll-off-settled"; readonly winner: Side | null; readonly round: number }
  | { readonly kind: "shrine-placed"; readonly side: Side; readonly shrine: number; readonly at: Point }
  | { readonly kind: "edge-picked"; readonly side: Side; readonly edge: Edge }
  /** Null when they are secret. No event ever holds a secret. */
  | { readonly kind: "missions-picked"; readonly side: Side; readonly picks: readonly MissionPick[] | null }
  | { readonly kind: "mission-revealed"; readonly name: MissionName; readonly attacker: Side }
  | {
      readonly kind: "mission-scored";
      readonly name: MissionName;
      readonly attacker: Side;
      readonly scoring: Scoring;
    }
  /** All of one side's Sabotage counters as they now lie, and how many have been stripped so far. */
  | {
      readonly kind: "counters-changed";
      readonly attacker: Side;
      readonly counters: readonly number[];
      readonly stripped: number;
    }
  | { readonly kind: "marked"; readonly side: Side; readonly fighters: readonly string[] }
  | { readonly kind: "looted"; readonly side: Side; readonly markers: readonly number[] }
  | { readonly kind: "deployed"; readonly side: Side }
  | { readonly kind: "round-began"; readonly round: number }
  /** The numbers of the shrines that paid each side. */
  | { readonly kind: "fate-gained"; readonly shrines: PerSide<readonly number[]> }
  | { readonly kind: "regenerated"; readonly fighter: string; readonly was: number; readonly might: number }
  | { readonly kind: "activated"; readonly fighter: string; readonly face: number; readonly actions: number }
  | {
      readonly kind: "fate-spent";
      readonly side: Side;
      readonly how: "raise" | "reroll";
      readonly roll: RollKind;
      readonly index: number;
      readonly before: Die;
      readonly after: Die;
    }
  | {
      readonly kind: "moved";
      readonly fighter: string;
      /** Begins where the fighter stood. */
      readonly path: readonly Point[];
      readonly length: number;
      readonly rough: number;
      readonly actions: number;
      /** The numbers of the shrines within reach at the end. */
      readonly shrines: readonly number[];
    }
  | { readonly kind: "attack-rolled"; readonly attack: Attack; readonly faces: readonly number[] }
  | {
      readonly kind: "attack-resolved";
      readonly attack: Attack;
      readonly dice: readonly Die[];
      readonly hits: number;
      readonly critical: boolean;
      readonly mightLeft: number;
    }
  | Edited<Point>
  | { readonly kind: "defended"; readonly fighter: string }
  | { readonly kind: "activation-ended"; readonly fighter: string; readonly unspent: number }
  | {
      readonly kind: "game-over";
      readonly winner: Winner;
      readonly conceded: Side | null;
      readonly score: PerSide<number>;
    };

export type EventOf<Kind extends Event["kind"]> = Extract<Event, { kind: Kind }>;

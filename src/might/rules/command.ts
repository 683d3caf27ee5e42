import type { EditCommand } from "../../base/core/edit";
import type { Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import type { MissionPick } from "../missions/mission";
import type { Edge } from "./board";

/** `die` is an index. The action die is 0; in a roll-off, A's is 0 and B's is 1. */
export interface Spend {
  readonly kind: "raise" | "reroll";
  readonly die: number;
}

export type Command =
  | { readonly kind: "roll-off" }
  | { readonly kind: "place-shrine"; readonly at: Point }
  | { readonly kind: "pick-edge"; readonly edge: Edge }
  /** The primary comes first. */
  | { readonly kind: "pick-missions"; readonly picks: readonly MissionPick[] }
  | { readonly kind: "mark"; readonly fighters: readonly string[] }
  | { readonly kind: "loot"; readonly markers: readonly number[] }
  /** Places or moves any of the side's fighters. Nothing is final until it is confirmed. */
  | { readonly kind: "deploy"; readonly places: Readonly<Record<string, Point>> }
  | { readonly kind: "confirm-deployment" }
  | { readonly kind: "activate"; readonly fighter: string }
  /** The path leaves out where the fighter stands. */
  | { readonly kind: "move"; readonly path: readonly Point[] }
  | { readonly kind: "attack"; readonly target: string; readonly dice: number }
  | Spend
  /** Lets an attack roll or a roll-off stand. */
  | { readonly kind: "accept" }
  | { readonly kind: "defend" }
  | { readonly kind: "end" }
  /** Once a side is wiped out, plays out the remaining rounds with the survivors where they stand. */
  | { readonly kind: "finish" }
  | EditCommand<Point>
  | { readonly kind: "concede"; readonly side: Side };

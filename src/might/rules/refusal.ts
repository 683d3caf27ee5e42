import type { EditRefusal } from "../../base/core/edit";
import type { Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import type { Edge } from "./board";
import type { OptionProblem } from "./option-bounds";
import type { Step } from "./state";
import type { Piece, TerrainProblem } from "./terrain";
import type { WarbandProblem } from "./warband";

/** What stands in the way of a base or a sight line. */
export type Obstacle = { readonly fighter: string } | { readonly piece: Piece };

export type SetupRefusal =
  | { readonly code: "bad-option"; readonly problem: OptionProblem }
  | { readonly code: "bad-warband"; readonly side: Side; readonly problems: readonly WarbandProblem[] }
  | { readonly code: "no-trait"; readonly side: Side }
  | { readonly code: "too-large-to-deploy"; readonly side: Side; readonly edge: Edge }
  | { readonly code: "bad-terrain"; readonly problems: readonly TerrainProblem[] };

export type Refusal =
  | SetupRefusal
  | EditRefusal
  | { readonly code: "not-now"; readonly step: Step["kind"] }
  | { readonly code: "no-such-fighter"; readonly fighter: string }
  | { readonly code: "not-your-fighter"; readonly fighter: string; readonly side: Side }
  | { readonly code: "killed"; readonly fighter: string }
  // Placing and moving
  | { readonly code: "off-board" }
  | { readonly code: "shrine-too-close"; readonly shrine: number; readonly distance: number }
  | { readonly code: "shrine-in-terrain"; readonly piece: Piece }
  | { readonly code: "twin-refused"; readonly at: Point; readonly refusal: Refusal }
  | { readonly code: "no-such-edge" }
  | { readonly code: "outside-zone"; readonly fighter: string; readonly edge: Edge }
  | { readonly code: "overlaps"; readonly fighter: string; readonly obstacle: Obstacle }
  | { readonly code: "not-deployed"; readonly fighters: readonly string[] }
  | { readonly code: "no-distance" }
  | { readonly code: "path-blocked"; readonly obstacle: Obstacle }
  | { readonly code: "too-far"; readonly inches: number; readonly needed: number; readonly left: number }
  | { readonly code: "moved-after-attack" }
  // Activating
  | { readonly code: "already-activated"; readonly fighter: string }
  | { readonly code: "no-actions" }
  | { readonly code: "cannot-defend"; readonly fighter: string }
  | { readonly code: "both-sides-stand" }
  // Attacking
  | { readonly code: "not-an-enemy"; readonly fighter: string }
  | { readonly code: "one-target"; readonly fighter: string }
  | { readonly code: "already-attacked"; readonly target: string }
  | { readonly code: "hidden"; readonly target: string; readonly obstacles: readonly Obstacle[] }
  | { readonly code: "cannot-shoot"; readonly fighter: string; readonly distance: number }
  | { readonly code: "not-closest"; readonly target: string; readonly closer: string }
  | {
      readonly code: "out-of-range";
      readonly target: string;
      readonly distance: number;
      readonly range: number;
    }
  | { readonly code: "bad-dice"; readonly dice: number; readonly left: number }
  // Missions
  | { readonly code: "bad-missions"; readonly least: number; readonly most: number }
  | { readonly code: "bad-landing-marker"; readonly markers: readonly number[] }
  | { readonly code: "bad-marks"; readonly allowed: readonly string[] }
  | { readonly code: "bad-loot"; readonly allowed: readonly number[] }
  // Fate
  | { readonly code: "no-fate"; readonly side: Side }
  | { readonly code: "fate-in-set-up" }
  | { readonly code: "no-such-die" }
  | { readonly code: "not-your-choice"; readonly chooser: Side }
  | { readonly code: "action-die-used" }
  | { readonly code: "already-rerolled" }
  | { readonly code: "natural-one" };

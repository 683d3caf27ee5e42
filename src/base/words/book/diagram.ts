import type { Side } from "../../core/side";
import type { Point } from "../../geometry/point";
import type { Circle, Shape } from "../../geometry/shape";

export type Paint = Side | "solid" | "cover" | "rough" | "sight" | "board";

export type Mark =
  | { readonly kind: "area"; readonly shape: Shape; readonly paint: Paint }
  | { readonly kind: "base"; readonly circle: Circle; readonly side: Side }
  | { readonly kind: "shrine"; readonly at: Point }
  /** A ruler has a tick at each end. */
  | { readonly kind: "ruler" | "dashes"; readonly from: Point; readonly to: Point }
  | { readonly kind: "label"; readonly at: Point; readonly text: string };

/** Drawn to scale, in inches, with later marks on top. */
export interface Diagram {
  readonly width: number;
  readonly height: number;
  /** Says in words all that the picture shows. */
  readonly caption: string;
  readonly marks: readonly Mark[];
}

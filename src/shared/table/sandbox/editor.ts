import type { PerSide, Side } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import type { EditTerms } from "../../../base/words/edit";
import type { Named } from "../../../base/words/sides";
import type { Token } from "../../../board/scene";
import type { KeyboardStops } from "../keyboard-cursor";

/** A fighter or a figure. */
export interface Unit {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  readonly health: number;
  readonly most: number;
  readonly activated: boolean;
  /** Null while it is off the board. */
  readonly token: Token | null;
}

/** What the sandbox needs to know of one game. */
export interface Editor<G extends Named> {
  readonly noun: string;
  readonly terms: EditTerms;
  /** The order in which a roll of several dice takes them. */
  readonly diceOrder: string;
  readonly refusal: (view: G["state"]) => G["refusal"] | null;
  readonly units: (view: G["state"]) => Unit[];
  readonly purses: (view: G["state"]) => PerSide<number>;
  /** Where the unit would stand if it were dropped on this point of the board, and how it would look. */
  readonly landing: (view: G["state"], id: string, point: Point) => { at: Point; token: Token };
  readonly guide: (view: G["state"]) => KeyboardStops;
}

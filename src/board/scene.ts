import type { Colour } from "../base/core/colours";
import type { Ground, Look } from "../base/core/scenery";
import type { PerSide, Side } from "../base/core/side";
import type { Point } from "../base/geometry/point";
import type { Circle, Shape } from "../base/geometry/shape";

// What the board is told to draw. Every length is in inches.

export type { Ground, Look };

export interface Scenery {
  readonly look: Look;
  readonly shape: Shape;
}

/** The terrain of a board ruled in one-inch squares, each given by its column and row. */
export interface Squares {
  readonly walls: readonly Point[];
  readonly cover: readonly Point[];
  readonly objectives: readonly Point[];
  /** Brought by the scene, so that a board without squares never loads it. */
  paint(pen: CanvasRenderingContext2D, ground: Ground, size: number): void;
}

export interface ShrineToken {
  readonly number: number;
  readonly at: Point;
  readonly reach: number;
  /** Each is paid 1 Fate for it. */
  readonly holders: readonly Side[];
  /** Where their pay is shown. */
  readonly payAt: Point;
  /** It will never pay again. */
  readonly dormant?: boolean;
}

export interface Token {
  readonly id: string;
  readonly side: Side;
  readonly at: Point;
  readonly radius: number;
  /** SVG path data in a box of 512 by 512. */
  readonly icon: string;
  /** Drawn in place of the icon, once `loadPhotos` has loaded it. */
  readonly photo?: string | undefined;
  /** The figure on its plate. */
  readonly value: number;
  /** Its value when unhurt. */
  readonly full: number;
  readonly shoots: boolean;
  /** Tells fighters of one name apart, where pointing at them can't. */
  readonly tag: string | null;
  readonly status: "ready" | "active" | "spent";
  readonly defending: boolean;
  readonly draggable: boolean;
  /** The figure on a leader's crown. */
  readonly rank?: number | undefined;
  /** Drawn in cross-hairs. */
  readonly marked?: boolean;
  /** Its plate has figures at least this many pixels high, as for a projector. */
  readonly leastType?: number;
}

export type Tone = Side | "fate" | "good" | "warn" | "bad" | "plain";

export interface LabelLine {
  readonly text: string;
  readonly tone?: Tone;
  readonly strong?: boolean;
}

/** All that a disc covers as it slides through the points. */
export interface Sweep {
  readonly points: readonly Point[];
  readonly radius: number;
}

export type Mark =
  /** A tinted shape with a thin outline. Hatching means "not here". */
  | { readonly kind: "area"; readonly shape: Shape; readonly tone: Tone; readonly hatched?: boolean }
  /** Tinted squares, each given by its column and row. */
  | {
      readonly kind: "squares";
      readonly squares: readonly Point[];
      /** How many steps away each is. */
      readonly steps?: readonly number[];
      readonly tone: Tone;
      readonly hatched?: boolean;
    }
  /** Closed outlines filled even-odd and faintly, so that several can lie on one another. */
  | {
      readonly kind: "band";
      readonly outlines: readonly (readonly Point[])[];
      readonly tone: Tone;
    }
  | {
      readonly kind: "ring";
      readonly at: Point;
      readonly radius: number;
      readonly tone: Tone;
      readonly dashed?: boolean;
      /** Leaves a gap for the plate of the token that it is round. */
      readonly open?: boolean;
    }
  | {
      readonly kind: "line";
      readonly points: readonly Point[];
      readonly tone: Tone;
      readonly dashed?: boolean;
      /** The width of a tinted corridor under a white line. */
      readonly corridor?: number;
      readonly dots?: readonly Point[];
    }
  /** Ends in a head at its last point. `weight`, up to 1, is how boldly it is drawn. */
  | {
      readonly kind: "arrow";
      readonly points: readonly Point[];
      readonly tone: Tone;
      readonly dashed?: boolean;
      readonly weight: number;
    }
  /** A small sign above a base. `slot` counts leftwards from its north-east shoulder. */
  | {
      readonly kind: "badge";
      readonly at: Point;
      readonly radius: number;
      readonly sign: "eye" | "sights";
      readonly slot: number;
      readonly tone: Tone;
    }
  /** What is left of a shrine that has been removed. */
  | { readonly kind: "ruin"; readonly at: Point; readonly number: number }
  /** Lies near the shrine of this number, and tells who controls it and whose counters are on it. */
  | {
      readonly kind: "plaque";
      readonly at: Point;
      readonly number: number;
      readonly controller: Side | null;
      readonly counters: PerSide<number>;
    }
  /** Where one of the slain fell. */
  | { readonly kind: "casualty"; readonly at: Point; readonly radius: number; readonly side: Side }
  /** The squares round an objective: who stands there, and the points that they will earn. */
  | {
      readonly kind: "objective";
      readonly at: Point;
      readonly holders: readonly Side[];
      readonly pays: PerSide<number>;
    }
  /** Where a hint would put a base. The icon tells several apart. */
  | {
      readonly kind: "footprint";
      readonly at: Point;
      readonly radius: number;
      readonly icon?: string;
      readonly tone?: Tone;
    }
  /** A token where it would stand; `refused` tints it red. */
  | { readonly kind: "ghost"; readonly token: Token; readonly refused?: boolean }
  | { readonly kind: "ghost-shrine"; readonly shrine: ShrineToken; readonly refused?: boolean }
  /** Kept on the canvas and at least `clearance` from `at`, on the far side from `awayFrom`. */
  | {
      readonly kind: "label";
      readonly at: Point;
      readonly clearance: number;
      readonly awayFrom?: readonly Point[];
      /** What it must not cover, even if it has to stand further off. */
      readonly clearOf?: readonly Sweep[];
      readonly lines: readonly LabelLine[];
      readonly small?: boolean;
    };

/** Marks that follow the pointer. The board subscribes to them, so React never hears of a move. */
export interface LiveMarks {
  get(): readonly Mark[];
  subscribe(changed: () => void): () => void;
}

/** What the player did, in inches. The board decides none of it. */
export interface BoardInput {
  /** `at` is null once the pointer has left the board. */
  hover(at: Point | null, token: string | null): void;
  tap(at: Point, token: string | null, shift: boolean): void;
  /** A drag began on a draggable token. False declines it. */
  lift(token: string): boolean;
  /** `centre` is where the token's centre would be, wherever it was grabbed. */
  drag(centre: Point): void;
  drop(centre: Point): void;
  cancel(): void;
}

/** A passing flourish over a scene that already shows the outcome. Lengths are in inches. */
export type Motion =
  /** The token travels to where it now stands. */
  | { readonly kind: "slide"; readonly token: string; readonly path: readonly Point[] }
  /** The token darts by this much, and comes back. One that charges draws back first. */
  | { readonly kind: "lunge"; readonly token: string; readonly by: Point; readonly charges?: boolean }
  /** A token that has left the scene stays until this starts, and is then thrown `by` so much as it fades. */
  | { readonly kind: "fade"; readonly token: Token; readonly by: Point }
  /** The shrine of this number grows into place. */
  | { readonly kind: "appear"; readonly shrine: number }
  | { readonly kind: "bolt"; readonly from: Point; readonly to: Point; readonly tone: Tone }
  | { readonly kind: "flow"; readonly from: Point; readonly to: Point; readonly tone: Tone }
  | { readonly kind: "burst"; readonly at: Point; readonly radius: number; readonly tone: Tone }
  /** A blade's arc, a charge's shock, a wound's sparks or a miss's dust, on a base attacked from `from`. */
  | {
      readonly kind: "slash" | "shock" | "sparks" | "dust";
      readonly from: Point;
      readonly at: Point;
      readonly radius: number;
      readonly tone: Tone;
    }
  /** The board darkens round a base, and `text` names it. The tone is the killer's. */
  | {
      readonly kind: "kill";
      readonly at: Point;
      readonly radius: number;
      readonly text: string;
      readonly detail: string;
      readonly tone: Tone;
    }
  /** Flies off the board, to the element of the page whose `data-purse` is `purse`. */
  | {
      readonly kind: "flight";
      readonly from: Point;
      readonly purse: `${"score" | "fate"}-${Side}`;
      readonly text: string;
      readonly tone: Tone;
    }
  /** Lies across whatever part of the board is in view. */
  | { readonly kind: "banner"; readonly text: string; readonly detail: string; readonly tone: Tone }
  /** Floats up from `clearance` above `at`. */
  | {
      readonly kind: "text";
      readonly at: Point;
      readonly clearance: number;
      readonly text: string;
      readonly tone: Tone;
    };

/** In milliseconds, by the clock of `performance.now`. */
export interface Span {
  readonly start: number;
  readonly duration: number;
}

export type Effect = Motion & Span;

/** Where so many further actions reach. */
export interface Band {
  /** SVG path data in inches, filled even-odd. */
  readonly path: string;
  readonly actions: number;
  /** A point on its far edge for its number, unless it has no edge of its own. */
  readonly numberAt: Point | null;
}

export interface Scene {
  readonly size: number;
  readonly colours: PerSide<Colour>;
  readonly ground: Ground;
  readonly scenery: readonly Scenery[];
  readonly squares?: Squares | undefined;
  readonly shrines: readonly ShrineToken[];
  readonly tokens: readonly Token[];
  /** Drawn under the tokens, except for ghosts and labels. */
  readonly marks: readonly Mark[];
  readonly effects?: readonly Effect[];
  /** What the view closes in on, or the whole board if it is empty. Without it the view stays put. */
  readonly subject?: readonly Circle[] | undefined;
}

import type { Colour } from "../../base/core/colours";
import type { EditCommand, Edited, EditRefusal } from "../../base/core/edit";
import type { Outcome as GameOutcome } from "../../base/core/game";
import type { Result } from "../../base/core/result";
import type { PerSide, Side } from "../../base/core/side";
import type { Force, ForceProblem, Profile } from "./force";
import type { GridMap, Terrain } from "./map";
import type { NumberOption, Options } from "./options";
import type { Square } from "./square";

export interface Setup {
  readonly options: Options;
  readonly map: GridMap;
  /** A player's name may be empty. */
  readonly players: PerSide<string>;
  readonly forces: PerSide<Force>;
}

/** Its `life` is what remains; 0 once slain. */
export interface Figure extends Profile {
  readonly id: string;
  readonly side: Side;
  /** Tells apart the figures of one name in a force. */
  readonly number: number | null;
  readonly fullLife: number;
  /** Null until deployed, and once slain. */
  readonly at: Square | null;
  readonly activated: boolean;
}

export interface Standing extends Figure {
  readonly at: Square;
}

export interface Activation {
  readonly figure: string;
  readonly moved: boolean;
  readonly attacked: boolean;
  /** It left a square adjacent to an enemy (G7). */
  readonly disengaged: boolean;
}

export type Winner = Side | "draw";
export type Ending = "target" | "wiped-out" | "turn-limit" | "conceded";

export interface PlayerTurn {
  readonly side: Side;
  /** The activations not yet begun. */
  readonly left: number;
  /** The other side's activations, if its player turn is still to come. */
  readonly reply: number | null;
}

export type Step =
  | { readonly kind: "deploy"; readonly side: Side }
  | { readonly kind: "roll-off-due" }
  | ({ readonly kind: "activate" } & PlayerTurn)
  | ({ readonly kind: "act"; readonly activation: Activation } & PlayerTurn)
  | { readonly kind: "over"; readonly winner: Winner; readonly ending: Ending };

export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export interface State {
  readonly options: Options;
  readonly map: GridMap;
  /** `warband` is the force's name, under the key that every game's table reads. */
  readonly names: PerSide<{ readonly player: string; readonly warband: string }>;
  readonly colours: PerSide<Colour>;
  readonly figures: readonly Figure[];
  readonly points: PerSide<number>;
  /** The game turn; 0 during deployment. */
  readonly round: number;
  readonly step: Step;
}

export type Command =
  /** Places or moves any of the side's figures. Nothing is final until it is confirmed. */
  | { readonly kind: "deploy"; readonly places: Readonly<Record<string, Square>> }
  | { readonly kind: "confirm-deployment" }
  | { readonly kind: "roll-off" }
  | { readonly kind: "activate"; readonly figure: string }
  /** Each square stepped on. */
  | { readonly kind: "move"; readonly path: readonly Square[] }
  | { readonly kind: "attack"; readonly target: string }
  | { readonly kind: "end" }
  /** Stops the player turn early, between activations. */
  | { readonly kind: "pass" }
  | EditCommand<Square>
  | { readonly kind: "concede"; readonly side: Side };

/** All that is known of an attack before its dice are rolled. */
export interface Attack {
  readonly attacker: string;
  readonly target: string;
  readonly distance: number;
  readonly attack: number;
  readonly defence: number;
  readonly obscured: boolean;
  readonly targetLife: number;
}

export type Event =
  | { readonly kind: "deployed"; readonly side: Side }
  | { readonly kind: "round-began"; readonly round: number }
  /** `first` is null on a tie. */
  | { readonly kind: "rolled-off"; readonly faces: PerSide<number>; readonly first: Side | null }
  | { readonly kind: "player-turn-began"; readonly side: Side; readonly activations: number }
  | { readonly kind: "activated"; readonly figure: string }
  /** The path begins where the figure stood. */
  | {
      readonly kind: "moved";
      readonly figure: string;
      readonly path: readonly Square[];
      readonly forfeits: boolean;
    }
  | {
      readonly kind: "attacked";
      readonly attack: Attack;
      readonly faces: { readonly attacker: number; readonly defender: number };
      readonly damage: number;
      readonly lifeLeft: number;
    }
  | { readonly kind: "activation-ended"; readonly figure: string }
  | Edited<Square>
  | { readonly kind: "passed"; readonly side: Side; readonly unused: number }
  /** The figures that earned a point, and the totals afterwards. */
  | {
      readonly kind: "scored";
      readonly figures: PerSide<readonly string[]>;
      readonly points: PerSide<number>;
    }
  | {
      readonly kind: "game-over";
      readonly winner: Winner;
      readonly ending: Ending;
      readonly points: PerSide<number>;
    };

export type EventOf<Kind extends Event["kind"]> = Extract<Event, { kind: Kind }>;

export type MapProblem =
  | { readonly code: "bad-size" }
  | { readonly code: "off-map" | "painted-twice"; readonly square: Square }
  | { readonly code: "no-objectives" }
  | { readonly code: "no-room"; readonly side: Side }
  | { readonly code: "out-of-reach"; readonly side: Side; readonly objective: Square };

export type SetupRefusal =
  | { readonly code: "bad-option"; readonly option: NumberOption }
  | { readonly code: "bad-force"; readonly side: Side; readonly problems: readonly ForceProblem[] }
  | { readonly code: "bad-map"; readonly problems: readonly MapProblem[] }
  | {
      readonly code: "too-large-to-deploy";
      readonly side: Side;
      readonly figures: number;
      readonly squares: number;
    };

export type Refusal =
  | SetupRefusal
  | EditRefusal
  | { readonly code: "not-now"; readonly step: Step["kind"] }
  | {
      readonly code: "no-such-figure" | "slain" | "already-activated" | "not-an-enemy";
      readonly figure: string;
    }
  | { readonly code: "not-your-figure"; readonly figure: string; readonly side: Side }
  | { readonly code: "outside-zone"; readonly side: Side }
  | { readonly code: "not-deployed"; readonly figures: readonly string[] }
  /** A null terrain is off the map. */
  | { readonly code: "cannot-enter"; readonly terrain: Terrain | null }
  | { readonly code: "occupied"; readonly figure: string }
  | {
      readonly code:
        "no-distance" | "not-a-step" | "cuts-corner" | "already-moved" | "already-attacked" | "disengaged";
    }
  | { readonly code: "too-far"; readonly squares: number; readonly speed: number }
  /** It has attacked, and would be leaving this enemy's side (G7). */
  | { readonly code: "pinned"; readonly enemy: string }
  | {
      readonly code: "out-of-range";
      readonly target: string;
      readonly distance: number;
      readonly range: number;
    }
  | { readonly code: "hidden"; readonly target: string };

export type Outcome = GameOutcome<State, Event>;
export type Verdict<T = Outcome> = Result<T, Refusal>;

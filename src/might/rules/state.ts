import type { Colour } from "../../base/core/colours";
import type { Ground } from "../../base/core/scenery";
import type { PerSide, Side } from "../../base/core/side";
import type { Point } from "../../base/geometry/point";
import type { Mission } from "../missions/mission";
import type { Edge } from "./board";
import type { ClassName, Profile } from "./classes";
import type { Options } from "./options";
import type { Battlefield, Piece } from "./terrain";
import type { Trait } from "./traits";
import type { Warband } from "./warband";

export interface Setup {
  readonly options: Options;
  readonly battlefield: Battlefield;
  /** A player's name may be empty. */
  readonly players: PerSide<string>;
  readonly warbands: PerSide<Warband>;
}

export interface Fighter {
  readonly id: string;
  readonly side: Side;
  readonly name: string;
  /** Tells apart the fighters of one name in a warband. */
  readonly number: number | null;
  readonly icon: string | null;
  readonly photo?: string;
  readonly class: ClassName;
  readonly profile: Profile;
  /** Its starting Might. Only M2 counts surcharges (H2). */
  readonly cost: number;
  /** What remains; 0 once killed. */
  readonly might: number;
  /** Null until deployed, and once killed. */
  readonly at: Point | null;
  readonly activated: boolean;
  readonly defending: boolean;
}

/** A fighter that is on the board. */
export interface Standing extends Fighter {
  readonly at: Point;
}

export interface Die {
  /** The natural face. */
  readonly face: number;
  readonly raises: number;
  readonly rerolled: boolean;
}

export interface Activation {
  readonly fighter: string;
  readonly die: Die;
  /** The least that the die counts as: more than 1 only for the Disciplined (M36). */
  readonly least: number;
  /** Its class's extra actions, if it has any (H1). */
  readonly extra?: number;
  readonly spent: number;
  /** Inches paid for and not yet used (M18). */
  readonly spare: number;
  /** The enemies in contact when it was activated, which it can't charge (M27). */
  readonly engaged: readonly string[];
  readonly attacked: readonly string[];
}

export const MODIFIER_NAMES = [
  "charge",
  "fury",
  "cover",
  "close-shot",
  "defending",
  "stalwart",
  "stealthy",
  "armour",
] as const;

export interface Modifier {
  readonly name: (typeof MODIFIER_NAMES)[number];
  readonly value: number;
}

/** All that is known of an attack before its dice are rolled. */
export interface Attack {
  readonly attacker: string;
  readonly target: string;
  readonly melee: boolean;
  readonly distance: number;
  readonly attackerMight: number;
  readonly targetMight: number;
  /** From the attack table (M26). */
  readonly targetNumber: number;
  readonly modifiers: readonly Modifier[];
  /** The value that a die must show, after modifiers. It may be under 2 or over 6. */
  readonly needs: number;
}

export type Winner = Side | "draw";

export type Step =
  | { readonly kind: "roll-off-due" }
  | {
      readonly kind: "roll-off";
      readonly dice: PerSide<Die>;
      readonly chooser: Side;
      /** The other side has already accepted this tie. */
      readonly tieAccepted: boolean;
    }
  | { readonly kind: "shrine"; readonly side: Side }
  | { readonly kind: "edge"; readonly side: Side }
  | { readonly kind: "missions"; readonly side: Side; readonly deploysFirst: Side }
  | { readonly kind: "mark"; readonly side: Side }
  | { readonly kind: "loot"; readonly side: Side }
  | { readonly kind: "deploy"; readonly side: Side }
  | { readonly kind: "activate"; readonly side: Side }
  | { readonly kind: "act"; readonly side: Side; readonly activation: Activation }
  | {
      readonly kind: "attack-roll";
      readonly side: Side;
      readonly activation: Activation;
      readonly attack: Attack;
      readonly dice: readonly Die[];
    }
  | { readonly kind: "over"; readonly winner: Winner; readonly conceded: Side | null };

export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export interface State {
  readonly options: Options;
  readonly ground: Ground;
  readonly terrain: readonly Piece[];
  readonly names: PerSide<{ readonly player: string; readonly warband: string }>;
  readonly colours: PerSide<Colour>;
  /** Null unless the option is on (M36). */
  readonly traits: PerSide<Trait | null>;
  readonly fighters: readonly Fighter[];
  /** In the order placed, so shrine 1 is first. */
  readonly shrines: readonly Point[];
  /** The numbers of the shrines that have been removed (S12). */
  readonly looted: readonly number[];
  /** A view holds only those that its viewer may know. */
  readonly missions: readonly Mission[];
  /** The markers that each side controlled at the end of the last round, and at the end of the last two. */
  readonly control: { readonly last: PerSide<readonly number[]>; readonly twice: PerSide<readonly number[]> };
  readonly edges: PerSide<Edge> | null;
  readonly fate: PerSide<number>;
  /** 0 during set-up. */
  readonly round: number;
  readonly step: Step;
}

import { must, ok } from "../../base/core/result";
import { perSide, type PerSide } from "../../base/core/side";
import { actionsRolled, freshTurn, planDefend } from "./activation";
import { profileOf, radiusOf } from "./classes";
import { oddsWithFate, type Aim, type AttackDice, type FatedOdds } from "./odds-fate";
import { DEFAULT_OPTIONS, type Options } from "./options";
import type { Verdict } from "./outcome";
import { openingState } from "./start";
import type { Attack, Die, Standing, State } from "./state";
import { planTarget } from "./targets";
import type { Piece } from "./terrain";
import type { Trait } from "./traits";
import type { Recruit } from "./warband";

/** An attack by side A's fighter on side B's, outside any game. */
export interface Question {
  readonly fighters: PerSide<Recruit>;
  readonly traits: PerSide<Trait | null>;
  /** Coming into contact in this activation, starting it in contact, or shooting. */
  readonly approach: "closing" | "engaged" | "shooting";
  /** Of a shot, in inches. */
  readonly distance: number;
  readonly cover: boolean;
  readonly defending: boolean;
  /** A modifier that no rule gives, for trying one out. */
  readonly extra: number;
  readonly options: Partial<Options>;
  /** Null rolls the action die, and attacks with what is left after moving. */
  readonly dice: number | null;
  readonly moving: number;
  readonly fate: number;
  readonly aim: Aim;
}

/** Beyond these, the rolls that Fate could lead to are too many to go through while someone waits. */
export const MAX_DICE = 12;
export const MAX_FATE = 15;

interface Staged {
  readonly state: State;
  readonly attack: Verdict<Attack>;
}

/** Sets the two fighters on a table, so that the game's own rules say what the attack needs. */
export function stage(question: Question): Staged {
  return { state: tableFor(question).state, attack: attackFor(question) };
}

function tableFor(question: Question): PerSide<Standing> & { readonly state: State } {
  const { fighters, traits, approach, distance, cover, defending } = question;
  const shooting = approach === "shooting";
  const options = { ...DEFAULT_OPTIONS, ...question.options };
  const radii = perSide((side) =>
    radiusOf({ profile: must(profileOf(options, fighters[side].class), "class") }),
  );
  const at = { A: { x: 0, y: 0 }, B: { x: radii.A + (shooting ? distance : 0) + radii.B, y: 0 } };
  // Deep enough to stand in, yet out of the attacker's touch.
  const radius = radii.B + distance / 2;
  const wood: Piece = { kind: "cover", look: "wood", shape: { centre: at.B, radius } };
  const opening = openingState({
    options,
    battlefield: { name: "", ground: "meadow", terrain: cover ? [wood] : [] },
    players: perSide(() => ""),
    warbands: perSide((side) => ({ name: "", fighters: [fighters[side]] })),
  });
  const placed = perSide((side) => ({
    ...must(
      opening.fighters.find((fighter) => fighter.side === side),
      "fighter",
    ),
    at: at[side],
    defending: side === "B" && defending,
  }));
  return { ...placed, state: { ...opening, traits, round: 1, fighters: [placed.A, placed.B] } };
}

/** A fighter that has not was activated where it stands, so the rules find it already in contact (M27). */
export function hasMoved({ approach, dice, moving }: Question): boolean {
  return approach !== "engaged" && (dice !== null || moving > 0);
}

export function attackFor(question: Question): Verdict<Attack> {
  const { state, A, B } = tableFor(question);
  const defence = planDefend(state, freshTurn(state, B, 1));
  if (question.defending && !defence.ok) return defence;
  const { fighter, activation } = freshTurn(state, A, 1);
  const engaged = hasMoved(question) ? [] : activation.engaged;
  const attack = planTarget(state, { fighter, activation: { ...activation, engaged } }, B);
  return attack.ok ? ok({ ...attack.value, needs: attack.value.needs - question.extra }) : attack;
}

/** The dice that the attacker has for a face of its action die, extra actions included. */
export function diceOf(question: Question): (actionDie: Die) => number {
  const { state, A } = tableFor(question);
  const { activation } = freshTurn(state, A, 1);
  const moving = question.approach === "engaged" ? 0 : question.moving;
  return (die) => question.dice ?? Math.max(0, actionsRolled({ ...activation, die }) - moving);
}

/** The odds with no Fate, with 1, and so on up to the question's. None if the rules refuse the attack. */
export function oddsByFate(question: Question): FatedOdds[] {
  const attack = attackFor(question);
  if (!attack.ok) return [];
  const dice: AttackDice = question.dice ?? diceOf(question);
  const odds = oddsWithFate(attack.value, tableFor(question).state.options, question.aim);
  return Array.from({ length: question.fate + 1 }, (_, fate) => odds(dice, fate));
}

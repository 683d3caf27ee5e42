import { FACES, type Dice } from "../../base/core/dice";
import { after } from "../../base/core/game";
import { ok, refuse } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import { withTurn, type Turn } from "./activation";
import { figureOf, findStanding, standing, withFigure } from "./figures";
import { sightingOf } from "./sight";
import { squaresBetween } from "./square";
import { endGame } from "./turns";
import type { Attack, Outcome, Standing, State, StepOf, Verdict } from "./types";

export const OBSCURED_BONUS = 1;

/** G5, G7 and G8. */
export function planAttack(state: State, { figure, activation }: Turn, target: Standing): Verdict<Attack> {
  if (target.side === figure.side) return refuse({ code: "not-an-enemy", figure: target.id });
  if (activation.attacked) return refuse({ code: "already-attacked" });
  if (activation.disengaged) return refuse({ code: "disengaged" });
  const distance = squaresBetween(figure.at, target.at);
  if (distance > figure.range)
    return refuse({ code: "out-of-range", target: target.id, distance, range: figure.range });
  const { sight } = sightingOf(state, figure, target);
  if (sight === "hidden") return refuse({ code: "hidden", target: target.id });
  return ok({
    attacker: figure.id,
    target: target.id,
    distance,
    attack: figure.attack,
    defence: target.defence,
    obscured: sight === "obscured",
    targetLife: target.life,
  });
}

export function attacksOpen(state: State, turn: Turn): Attack[] {
  return standing(state, opponent(turn.figure.side))
    .map((enemy) => planAttack(state, turn, enemy))
    .flatMap((plan) => (plan.ok ? [plan.value] : []));
}

/** The two totals of the opposed roll (G10). */
export function totalsOf(
  { attack, defence, obscured }: Attack,
  attacker: number,
  defender: number,
): readonly [number, number] {
  return [attacker + attack, defender + defence + (obscured ? OBSCURED_BONUS : 0)];
}

/** The life that is lost, which is never more than remains. */
function damageOf(attack: Attack, attacker: number, defender: number): number {
  const [blow, guard] = totalsOf(attack, attacker, defender);
  return Math.min(attack.targetLife, Math.max(0, blow - guard));
}

/** The exact chance of each amount of damage, least first. */
export function oddsOf(attack: Attack): { readonly damage: number; readonly chance: number }[] {
  const rolls = FACES.flatMap((attacker) => FACES.map((defender) => damageOf(attack, attacker, defender)));
  return [...new Set(rolls)]
    .sort((one, other) => one - other)
    .map((damage) => ({ damage, chance: rolls.filter((each) => each === damage).length / rolls.length }));
}

/** Takes the life from the target. A side with no figures loses at once (G11). */
export function landBlow(state: State, attack: Attack, damage: number): Outcome {
  const target = figureOf(state, attack.target);
  const life = target.life - damage;
  const next = withFigure(state, { ...target, life, at: life > 0 ? target.at : null });
  return life > 0 || standing(next, target.side).length > 0
    ? { state: next, events: [] }
    : endGame(next, opponent(target.side), "wiped-out");
}

export function rollAttack(state: State, step: StepOf<"act">, turn: Turn, id: string, dice: Dice): Verdict {
  const target = findStanding(state, id);
  if (!target.ok) return target;
  const plan = planAttack(state, turn, target.value);
  if (!plan.ok) return plan;
  const faces = { attacker: dice(), defender: dice() };
  const damage = damageOf(plan.value, faces.attacker, faces.defender);
  const struck = withTurn(state, step, { ...turn, activation: { ...turn.activation, attacked: true } });
  const lifeLeft = target.value.life - damage;
  return ok(
    after(
      [{ kind: "attacked", attack: plan.value, faces, damage, lifeLeft }],
      landBlow(struck, plan.value, damage),
    ),
  );
}

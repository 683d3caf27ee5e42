import { FACES, type Dice } from "../../base/core/dice";
import { ok, refuse } from "../../base/core/result";
import { opponent } from "../../base/core/side";
import { rolled } from "./die";
import { fighterOf, findStanding, inContact, isStanding, standing, withFighter } from "./fighters";
import { after, happened, traitUsed, type Outcome, type Verdict } from "./outcome";
import { passTurn } from "./round";
import type { Activation, Fighter, Standing, State } from "./state";
import { DISCIPLINED_ACTIONS } from "./traits";

/** The active fighter with its activation. Planners take one, so that they can be asked "what if?". */
export interface Turn {
  readonly fighter: Standing;
  readonly activation: Activation;
}

/** The activation in which the next action would be taken. */
export function turnOf(state: State): Verdict<Turn> {
  const { step } = state;
  if (step.kind !== "act") return refuse({ code: "not-now", step: step.kind });
  const fighter = fighterOf(state, step.activation.fighter);
  if (!isStanding(fighter)) throw new Error("The active fighter is not on the board");
  return ok({ fighter, activation: step.activation });
}

function leastOf({ traits }: State, { side }: Fighter): number {
  return traits[side] === "disciplined" ? DISCIPLINED_ACTIONS : 1;
}

/** The turn that a fighter would have if it were activated now and rolled this face. */
export function freshTurn(state: State, fighter: Standing, face: number): Turn {
  const engaged = standing(state, opponent(fighter.side))
    .filter((enemy) => inContact(fighter, enemy))
    .map(({ id }) => id);
  const least = leastOf(state, fighter);
  const activation = {
    fighter: fighter.id,
    die: rolled(face),
    least,
    spent: 0,
    spare: 0,
    engaged,
    attacked: [],
  };
  const extra = fighter.profile.extraActions;
  return {
    fighter: { ...fighter, activated: true, defending: false },
    activation: extra > 0 ? { ...activation, extra } : activation,
  };
}

export function withTurn(state: State, { fighter, activation }: Turn): State {
  return { ...withFighter(state, fighter), step: { kind: "act", side: fighter.side, activation } };
}

/** M17, H1. */
export function actionsRolled({
  die,
  least,
  extra = 0,
}: Pick<Activation, "die" | "least" | "extra">): number {
  return Math.max(die.face, least) + die.raises + extra;
}

/** The actions that each face of its action die would give the fighter, before any Fate. */
export function actionsByFace(state: State, fighter: Fighter): number[] {
  const [least, extra] = [leastOf(state, fighter), fighter.profile.extraActions];
  return FACES.map((face) => actionsRolled({ die: rolled(face), least, extra }));
}

export function actionsLeft(activation: Activation): number {
  return actionsRolled(activation) - activation.spent;
}

export function planActivation(state: State, id: string): Verdict<Standing> {
  const { step } = state;
  if (step.kind !== "activate") return refuse({ code: "not-now", step: step.kind });
  const found = findStanding(state, id);
  if (!found.ok) return found;
  if (found.value.side !== step.side)
    return refuse({ code: "not-your-fighter", fighter: id, side: step.side });
  return found.value.activated ? refuse({ code: "already-activated", fighter: id }) : found;
}

export function activate(state: State, id: string, dice: Dice): Verdict {
  const fighter = planActivation(state, id);
  if (!fighter.ok) return fighter;
  const face = dice();
  const turn = freshTurn(state, fighter.value, face);
  const actions = actionsRolled(turn.activation);
  return ok(
    happened(
      withTurn(state, turn),
      { kind: "activated", fighter: id, face, actions },
      ...traitUsed(state, turn.fighter.side, "disciplined", turn.activation.least > face),
    ),
  );
}

/** M33. */
export function planDefend(state: State, { fighter, activation }: Turn): Verdict<Turn> {
  if (!fighter.profile.defends && state.traits[fighter.side] !== "stalwart")
    return refuse({ code: "cannot-defend", fighter: fighter.id });
  if (actionsLeft(activation) < 1) return refuse({ code: "no-actions" });
  return ok({
    fighter: { ...fighter, defending: true },
    activation: { ...activation, spent: activation.spent + 1 },
  });
}

export function defend(state: State, turn: Turn): Verdict {
  const plan = planDefend(state, turn);
  if (!plan.ok) return plan;
  const ended = endActivation(withTurn(state, plan.value), plan.value);
  return ok(
    after(
      [
        { kind: "defended", fighter: turn.fighter.id },
        ...traitUsed(state, turn.fighter.side, "stalwart", !turn.fighter.profile.defends),
      ],
      ended,
    ),
  );
}

export function endActivation(state: State, { fighter, activation }: Turn): Outcome {
  return after(
    { kind: "activation-ended", fighter: fighter.id, unspent: actionsLeft(activation) },
    passTurn(state, opponent(fighter.side)),
  );
}

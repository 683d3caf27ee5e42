import type { LabelLine, Mark } from "../../../board/scene";
import { opponent } from "../../../core/side";
import type { Point } from "../../../geometry/point";
import { actionsLeft, turnOf } from "../../../rules/might/activation";
import { OPPOSITE } from "../../../rules/might/board";
import { radiusOf } from "../../../rules/might/classes";
import { fighterOf, standing } from "../../../rules/might/fighters";
import { oddsOf } from "../../../rules/might/odds";
import type { Refusal } from "../../../rules/might/refusal";
import { shrinesReached } from "../../../rules/might/shrines";
import type { Attack, Standing, State } from "../../../rules/might/state";
import type { Aim } from "../../../store/might/aim";
import { shrinesNamed } from "../../../words/might/account";
import { attackVerb, modifierLabel, needsLabel } from "../../../words/might/attack";
import { briefly } from "../../../words/might/briefly";
import { fighterName } from "../../../words/might/names";
import { count, inches, percent } from "../../../words/numbers";
import { shrineTokenOf, tokenOf } from "../tokens";
import { ringRound, ringsRound, targetMarks, zoneMark } from "./standing";

function labelBy(fighter: Standing, lines: readonly LabelLine[], awayFrom: readonly Point[] = []): Mark {
  return { kind: "label", at: fighter.at, clearance: radiusOf(fighter) + 0.35, lines, awayFrom };
}

function whyNot(state: State, refusal: Refusal | null): LabelLine[] {
  const text = refusal && briefly(refusal, state);
  return text ? [{ text, tone: "bad" }] : [];
}

function attackLines(state: State, attack: Attack, dice: number): LabelLine[] {
  const target = fighterName(fighterOf(state, attack.target));
  const chance = percent(oddsOf(attack, dice, state.options).hit);
  const modifiers = attack.modifiers.map(modifierLabel).join(" · ");
  return [
    { text: `${attackVerb(attack)} ${target} on ${needsLabel(attack.needs)} · ${chance}`, tone: "good" },
    ...(modifiers ? [{ text: modifiers }] : []),
  ];
}

function shrineLines(state: State, fighter: Standing): LabelLine[] {
  const shrines = shrinesReached(state, [fighter]);
  return shrines.length > 0 ? [{ text: `Holds ${shrinesNamed(shrines)}`, tone: "fate" }] : [];
}

function moveMarks(state: State, { route, attacks }: Extract<Aim, { kind: "move" }>): Mark[] {
  const { path, inches: cost, rough, actions, turn } = route.move;
  const ghost = turn.fighter;
  const [attack] = attacks;
  const left = actionsLeft(turn.activation);
  const target = standing(state).find(({ id }) => id === attack?.target);
  const price = actions === 0 ? "already paid for" : count(actions, "action");
  const lines: LabelLine[] = [
    { text: `${inches(cost)} · ${price}`, strong: true },
    ...(rough > 0.05
      ? [{ text: `${inches(rough)} of rough ground counts double`, tone: "warn" } as const]
      : []),
    ...(route.short === "out-of-actions" ? [{ text: "As far as it can go", tone: "warn" } as const] : []),
    ...(route.short === "blocked" ? [{ text: "No way through", tone: "warn" } as const] : []),
    ...(attack ? attackLines(state, attack, left) : []),
    ...(route.contact && left === 0 ? [{ text: "No action left to attack", tone: "warn" } as const] : []),
    ...shrineLines(state, ghost),
  ];
  return [
    { kind: "line", points: path, tone: ghost.side, corridor: 2 * radiusOf(ghost) },
    ...ringsRound(
      state,
      attacks.map((each) => each.target),
      "bad",
    ),
    { kind: "ghost", token: { ...tokenOf(state, ghost), status: "ready" } },
    labelBy(ghost, lines, [...path.slice(-2), ...(target ? [target.at] : [])]),
  ];
}

function fighterMarks(state: State, fighter: Standing, lines: readonly LabelLine[]): Mark[] {
  const turn = turnOf(state);
  const name = { text: fighterName(fighter), tone: fighter.side, strong: true };
  return [
    ...targetMarks(state),
    ringRound(fighter, "plain"),
    labelBy(fighter, [name, ...lines], turn.ok ? [turn.value.fighter.at] : []),
  ];
}

/** A picture of what the aim would do. */
export function aimMarks(state: State, aim: Aim): Mark[] {
  const { step } = state;
  switch (aim.kind) {
    case "nothing":
      return targetMarks(state);
    case "shrine": {
      const shrine = shrineTokenOf(state, { number: state.shrines.length + 1, at: aim.at });
      const lines = whyNot(state, aim.refusal);
      const ghost: Mark = { kind: "ghost-shrine", shrine, refused: aim.refusal !== null };
      return lines.length > 0 ? [ghost, { kind: "label", at: aim.at, clearance: 0.9, lines }] : [ghost];
    }
    case "edge":
      return step.kind === "edge"
        ? [zoneMark(aim.edge, step.side), zoneMark(OPPOSITE[aim.edge], opponent(step.side))]
        : [];
    case "place": {
      const { fighter, refusal } = aim;
      const name = { text: fighterName(fighter), strong: true };
      return [
        { kind: "ghost", token: tokenOf(state, fighter), refused: refusal !== null },
        labelBy(fighter, [name, ...(refusal ? whyNot(state, refusal) : shrineLines(state, fighter))]),
      ];
    }
    case "move":
      return moveMarks(state, aim);
    case "target": {
      const dice = step.kind === "act" ? actionsLeft(step.activation) : 1;
      return fighterMarks(state, aim.fighter, attackLines(state, aim.attack, dice));
    }
    case "refused":
      return aim.fighter ? fighterMarks(state, aim.fighter, whyNot(state, aim.refusal)) : targetMarks(state);
    case "activate":
    case "friend":
    case "select":
      return fighterMarks(state, aim.fighter, []);
  }
}

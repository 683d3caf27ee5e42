import { opponent } from "../../../base/core/side";
import type { Point } from "../../../base/geometry/point";
import { count, inches, percent } from "../../../base/words/numbers";
import type { LabelLine, Mark } from "../../../board/scene";
import { actionsLeft, turnOf } from "../../rules/activation";
import { OPPOSITE } from "../../rules/board";
import { radiusOf } from "../../rules/classes";
import { fighterOf, standing } from "../../rules/fighters";
import { oddsOf } from "../../rules/odds";
import type { Refusal } from "../../rules/refusal";
import type { Route } from "../../rules/route";
import { shrineReachOf, shrinesOf, shrinesReached, shrinesWillPay, sitesFor } from "../../rules/shrines";
import type { Attack, Standing, State } from "../../rules/state";
import type { Aim } from "../../store/aim";
import type { Selection } from "../../store/session";
import { attackVerb, modifierLabel, modifiersShown, needsLabel } from "../../words/attack";
import { briefly } from "../../words/briefly";
import { fighterName, shrinesNamed } from "../../words/names";
import { controlLines } from "./markers";
import { exposureMarks, rangeMarks, sightMarks, threatMarks } from "./sight";
import { ringRound, ringsRound, targetMarks, zoneMark } from "./standing";
import { shrineTokenOf, tokenOf } from "./tokens";

/** Inches round a base, for its ring and its plate. */
const AIR = 0.5;

/** It leaves in view the fighter, the `other` at the far end of a sight line, that line, and the way taken. */
function labelBy(
  fighter: Standing,
  lines: readonly LabelLine[],
  other?: Standing | null,
  path: readonly Point[] = [],
): Mark {
  const { at } = fighter;
  const radius = radiusOf(fighter);
  const sight = other
    ? [
        { points: [other.at], radius: radiusOf(other) + AIR },
        { points: [at, other.at], radius: Math.max(radius, radiusOf(other)) },
      ]
    : [];
  const clearOf = [...sight, { points: path, radius }];
  const awayFrom = clearOf.flatMap(({ points }) => points);
  return { kind: "label", at, clearance: radius + AIR, lines, awayFrom, clearOf };
}

function whyNot(state: State, refusal: Refusal | null): LabelLine[] {
  const text = refusal && briefly(refusal, state);
  return text ? [{ text, tone: "bad" }] : [];
}

function attackLines(state: State, attack: Attack, dice: number): LabelLine[] {
  const target = fighterName(fighterOf(state, attack.target));
  const chance = percent(oddsOf(attack, dice, state.options).hit);
  const modifiers = modifiersShown(attack).map(modifierLabel).join(" · ");
  return [
    { text: `${attackVerb(attack)} ${target} on ${needsLabel(attack.needs)} · ${chance}`, tone: "good" },
    ...(modifiers ? [{ text: modifiers }] : []),
  ];
}

/** The shrines that the fighter would hold, lit up and named. */
function holding(state: State, fighter: Standing): { marks: Mark[]; lines: LabelLine[] } {
  const held = shrinesWillPay(state) ? shrinesReached(state, [fighter]) : [];
  // With missions, "holds" could be taken for control.
  const verb = state.options.missions === "none" ? "Holds" : "Earns Fate at";
  return {
    marks: shrinesOf(state)
      .filter(({ number }) => held.includes(number))
      .map((shrine) => ({
        kind: "ring",
        at: shrine.at,
        radius: shrineReachOf(state, fighter.side),
        tone: "fate",
      })),
    lines: [
      ...(held.length > 0 ? [{ text: `${verb} ${shrinesNamed(held)}`, tone: "fate" } as const] : []),
      ...controlLines(state, fighter),
    ],
  };
}

function costLines({ move, short, contact }: Route): LabelLine[] {
  const price = move.actions === 0 ? "already paid for" : count(move.actions, "action");
  const warnings = [
    move.rough > 0.05 && `${inches(move.rough)} of rough ground counts double`,
    short === "out-of-actions" && "As far as it can go",
    short === "blocked" && "No way through",
    contact !== null && actionsLeft(move.turn.activation) === 0 && "No action left to attack",
  ];
  return [
    { text: `${inches(move.inches)} · ${price}`, strong: true },
    ...warnings.filter((text) => text !== false).map((text): LabelLine => ({ text, tone: "warn" })),
  ];
}

function moveMarks(
  state: State,
  selection: Selection,
  { route, attacks }: Extract<Aim, { kind: "move" }>,
): Mark[] {
  const { path, turn } = route.move;
  const ghost = turn.fighter;
  const [attack] = attacks;
  const target = standing(state).find(({ id }) => id === attack?.target);
  const shrines = holding(state, ghost);
  const exposure = exposureMarks(state, ghost);
  const lines: LabelLine[] = [
    ...costLines(route),
    ...(attack ? attackLines(state, attack, actionsLeft(turn.activation)) : []),
    ...(attacks.length > 1 ? [{ text: `or ${count(attacks.length - 1, "other target")}` }] : []),
    ...shrines.lines,
    exposure.line,
  ];
  const targets = attacks.map((each) => each.target);
  return [
    ...shrines.marks,
    ...rangeMarks(state, ghost),
    {
      kind: "line",
      points: path,
      dots: selection.waypoints,
      tone: ghost.side,
      corridor: 2 * radiusOf(ghost),
    },
    ...(target && !attack?.melee ? sightMarks(state, ghost, target).marks : []),
    ...ringsRound(state, targets, "bad"),
    ...exposure.marks,
    { kind: "ghost", token: { ...tokenOf(state, ghost), status: "ready" } },
    labelBy(ghost, lines, target, path),
  ];
}

/** An enemy of the active fighter is shown with the sight lines to it. */
function fighterMarks(state: State, fighter: Standing, lines: readonly LabelLine[]): Mark[] {
  const turn = turnOf(state);
  const active = turn.ok ? turn.value.fighter : null;
  const sight = active && active.side !== fighter.side ? sightMarks(state, active, fighter) : null;
  const name = { text: fighterName(fighter), tone: fighter.side, strong: true };
  const unsaid = sight && !lines.some(({ text }) => text === sight.line.text) ? [sight.line] : [];
  return [
    ...(sight?.marks ?? []),
    ...targetMarks(state),
    ringRound(fighter, "plain"),
    labelBy(fighter, [name, ...lines, ...unsaid], active),
  ];
}

/** With nothing aimed at: the attack in the tray or else the targets on offer, and any waypoints. */
function restingMarks(state: State, { chosen, waypoints }: Selection): Mark[] {
  const turn = turnOf(state);
  if (!turn.ok) return [];
  const { fighter } = turn.value;
  const target = standing(state).find(({ id }) => id === chosen?.target);
  const points = [fighter.at, ...waypoints];
  return [
    ...rangeMarks(state, fighter),
    ...(target
      ? [...sightMarks(state, fighter, target).marks, ringRound(target, "bad")]
      : targetMarks(state)),
    ...(waypoints.length > 0
      ? [{ kind: "line", points, dots: waypoints, tone: "plain", dashed: true } as const]
      : []),
  ];
}

/** A picture of what the aim would do. */
export function aimMarks(state: State, selection: Selection, aim: Aim): Mark[] {
  const { step } = state;
  switch (aim.kind) {
    case "nothing":
      return restingMarks(state, selection);
    case "shrine": {
      const lines = whyNot(state, aim.refusal);
      const ghosts = sitesFor(state, aim.at).map((at, index): Mark => ({
        kind: "ghost-shrine",
        shrine: shrineTokenOf(state, { number: state.shrines.length + 1 + index, at }),
        refused: aim.refusal !== null,
      }));
      return lines.length > 0 ? [...ghosts, { kind: "label", at: aim.at, clearance: 0.9, lines }] : ghosts;
    }
    case "edge":
      return step.kind === "edge"
        ? [zoneMark(state, aim.edge, step.side), zoneMark(state, OPPOSITE[aim.edge], opponent(step.side))]
        : [];
    case "place": {
      const { fighter, refusal } = aim;
      const name = { text: fighterName(fighter), strong: true };
      const { marks, lines } = refusal
        ? { marks: [], lines: whyNot(state, refusal) }
        : holding(state, fighter);
      return [
        ...marks,
        { kind: "ghost", token: tokenOf(state, fighter), refused: refusal !== null },
        labelBy(fighter, [name, ...lines]),
      ];
    }
    case "move":
      return moveMarks(state, selection, aim);
    case "target": {
      const dice = selection.chosen?.dice ?? (step.kind === "act" ? actionsLeft(step.activation) : 1);
      // A target's threat is drawn only when asked for in the roster: here it would bury the attack.
      const threat = selection.selected === aim.fighter.id ? threatMarks(state, aim.fighter) : [];
      return [...threat, ...fighterMarks(state, aim.fighter, attackLines(state, aim.attack, dice))];
    }
    case "refused":
      return aim.fighter
        ? [
            ...threatMarks(state, aim.fighter),
            ...fighterMarks(state, aim.fighter, whyNot(state, aim.refusal)),
          ]
        : restingMarks(state, selection);
    case "activate":
    case "friend":
    case "select":
      return [...threatMarks(state, aim.fighter), ...fighterMarks(state, aim.fighter, [])];
  }
}

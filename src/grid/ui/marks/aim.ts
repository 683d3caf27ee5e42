import { towards } from "../../../base/geometry/point";
import { count } from "../../../base/words/numbers";
import type { LabelLine, Mark } from "../../../board/scene";
import { freshTurn, turnOf } from "../../rules/activation";
import { attacksOpen } from "../../rules/attack";
import { figureOf, standing } from "../../rules/figures";
import { terrainAt } from "../../rules/map";
import { sightingOf } from "../../rules/sight";
import type { Square } from "../../rules/square";
import { earnsPoint } from "../../rules/turns";
import type { Attack, Refusal, Standing, State } from "../../rules/types";
import type { Aim } from "../../store/aim";
import { figureName } from "../../words/names";
import { reachMarks, ringRound, targetMarks, targetsNow } from "./standing";
import { centreOf, RADIUS, tokenOf } from "./tokens";
import { briefly, chanceToWound, oddsInWords } from "./wording";

const SIGHT_TONES = { clear: "good", obscured: "warn", hidden: "bad" } as const;
const TARGETS_NAMED = 3;

/** It leaves in view the square, and each of the `ways` through others. */
function labelAt(square: Square, lines: readonly LabelLine[], ways: readonly Square[][] = []): Mark[] {
  const clearOf = ways.map((way) => ({ points: way.map(centreOf), radius: RADIUS + 0.1 }));
  const awayFrom = ways.flat().map(centreOf);
  const label = { at: centreOf(square), clearance: RADIUS + 0.3, lines, awayFrom, clearOf };
  return lines.length > 0 ? [{ kind: "label", ...label }] : [];
}

function whyNot(refusal: Refusal | null): LabelLine[] {
  const text = refusal && briefly(refusal);
  return text ? [{ text, tone: "bad" }] : [];
}

/** The line between the centres, and the squares that hide or obscure the target. */
function sightMarks(state: State, viewer: Standing, target: Standing): Mark[] {
  const { sight, squares } = sightingOf(state, viewer, target);
  const [from, to, tone] = [centreOf(viewer.at), centreOf(target.at), SIGHT_TONES[sight]];
  const points = [towards(from, to, RADIUS), towards(to, from, RADIUS)];
  return [
    { kind: "squares", squares, tone, hatched: true },
    { kind: "line", points, tone, dashed: sight !== "clear" },
  ];
}

function attackLine(state: State, attack: Attack): LabelLine {
  const name = figureName(figureOf(state, attack.target));
  return {
    text: `${name}${attack.obscured ? ", obscured" : ""}: ${chanceToWound(attack)} to wound`,
    tone: "good",
  };
}

function moveMarks(state: State, { move, attacks }: Extract<Aim, { kind: "move" }>): Mark[] {
  const ghost = move.turn.figure;
  const path = [figureOf(state, ghost.id).at ?? ghost.at, ...move.path];
  const named = attacks.slice(0, TARGETS_NAMED);
  const targets = named.flatMap(({ target }) => figureOf(state, target).at ?? []);
  const cover = terrainAt(state.map, ghost.at) === "cover" ? ", into cover" : "";
  const others = attacks.length - TARGETS_NAMED;
  const lines: (LabelLine | false)[] = [
    { text: `${count(move.path.length, "square")}${cover}`, strong: true },
    move.forfeits && { text: "Forfeits its attack: it leaves an enemy’s side", tone: "bad" },
    earnsPoint(state, ghost.at) && { text: "Earns 1 point a turn here", tone: "fate" },
    ...named.map((attack) => attackLine(state, attack)),
    others > 0 && { text: `or ${count(others, "other target")}` },
  ];
  return [
    { kind: "line", points: path.map(centreOf), tone: move.forfeits ? "bad" : ghost.side, corridor: 0.3 },
    ...targetMarks(state, attacks),
    { kind: "ghost", token: { ...tokenOf(state, ghost), status: "ready" } },
    ...labelAt(
      ghost.at,
      lines.filter((line) => line !== false),
      [path, ...targets.map((at) => [ghost.at, at])],
    ),
  ];
}

/** An enemy of the active figure is shown with the sight to it. Between activations, any figure shows its reach. */
function figureMarks(state: State, figure: Standing, lines: readonly LabelLine[]): Mark[] {
  const turn = turnOf(state);
  const active = turn.ok ? turn.value.figure : null;
  const fresh = freshTurn(figure);
  const between = state.step.kind === "activate" || state.step.kind === "roll-off-due";
  return [
    ...(between
      ? [...reachMarks(state, fresh), ...targetMarks(state, attacksOpen(state, fresh))]
      : targetsNow(state)),
    ...(active && active.side !== figure.side ? sightMarks(state, active, figure) : []),
    ringRound(figure, "plain"),
    ...labelAt(
      figure.at,
      [{ text: figureName(figure), tone: figure.side, strong: true }, ...lines],
      active ? [[active.at, figure.at]] : [],
    ),
  ];
}

/** With nothing aimed at: the attack in the tray, or else the targets on offer. */
function restingMarks(state: State, chosen: string | null): Mark[] {
  const turn = turnOf(state);
  const target = standing(state).find(({ id }) => id === chosen);
  if (!turn.ok || !target) return targetsNow(state);
  return [...sightMarks(state, turn.value.figure, target), ringRound(target, "bad")];
}

/** A picture of what the aim would do. */
export function aimMarks(state: State, chosen: string | null, aim: Aim): Mark[] {
  switch (aim.kind) {
    case "nothing":
      return restingMarks(state, chosen);
    case "place":
      return [
        { kind: "ghost", token: tokenOf(state, aim.figure), refused: aim.refusal !== null },
        ...labelAt(aim.figure.at, [
          { text: figureName(aim.figure), strong: true },
          ...(aim.swapped ? [{ text: `Swaps with ${figureName(aim.swapped)}` }] : whyNot(aim.refusal)),
        ]),
      ];
    case "move":
      return moveMarks(state, aim);
    case "out-of-reach":
      return [
        ...targetsNow(state),
        ...labelAt(aim.square, aim.refusal ? whyNot(aim.refusal) : [{ text: "No way through", tone: "bad" }]),
      ];
    case "target":
      return figureMarks(state, aim.figure, [
        { text: oddsInWords(aim.attack), tone: "good" },
        aim.attack.obscured ? { text: "Obscured", tone: "warn" } : { text: "In clear sight" },
      ]);
    case "refused":
      return figureMarks(state, aim.figure, whyNot(aim.refusal));
    case "switch":
      return figureMarks(state, aim.figure, [{ text: "Activate it instead" }]);
    case "activate":
    case "friend":
    case "select":
      return figureMarks(state, aim.figure, []);
  }
}

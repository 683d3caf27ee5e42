import { bestOf } from "../../base/core/bot";
import { distance, distanceToSegment, type Point } from "../../base/geometry/point";
import type { Band } from "../../board/scene";
import { turnOf } from "../rules/activation";
import { standing } from "../rules/fighters";
import { bandsOf, bandWithin } from "../rules/reach";
import type { Standing, State } from "../rules/state";
import { dangersTo, threatOf, type Danger, type Threat } from "../rules/threat";

export interface ShownThreat extends Threat {
  readonly outlines: readonly (readonly Point[])[];
}

export interface Answers {
  /** The active fighter's, as SVG path data, which is far cheaper than points to hand between threads. */
  readonly bands: Band[];
  /** The one fighter's. */
  readonly threat: ShownThreat | null;
  readonly dangers: Danger[];
}

export interface Question<Kind extends keyof Answers = keyof Answers> {
  readonly kind: Kind;
  readonly state: State;
  readonly fighters: readonly Standing[];
}

/** In inches: a fifth of a pixel on a laptop. */
const UNSEEN_BEND = 0.007;

/** Leaves out the many points of an outline that make no bend to the eye. */
function thinned(outline: readonly Point[]): Point[] {
  const kept: Point[] = [];
  outline.forEach((point, index) => {
    const [last, next] = [kept.at(-1), outline[index + 1]];
    if (!last || !next || distanceToSegment(point, last, next) > UNSEEN_BEND) kept.push(point);
  });
  return kept;
}

function pathOf(outline: readonly Point[]): string {
  return `M${thinned(outline)
    .map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`)
    .join(" ")}Z`;
}

const HEADINGS = Array.from({ length: 16 }, (_, n) => ((n - 4) * Math.PI) / 8);

/** A point on each edge, in the straightest row that keeps clear of fighters and shrines. */
function rowAcross(state: State, from: Point, edges: readonly (readonly Point[])[]): (Point | undefined)[] {
  const taken = [...standing(state).map(({ at }) => at), ...state.shrines];
  const rows = HEADINGS.map((heading) => {
    const along = ({ x, y }: Point): number => Math.cos(Math.atan2(y - from.y, x - from.x) - heading);
    const clear = (point: Point): number => Math.min(1.5, ...taken.map((at) => distance(at, point)));
    const points = edges.map((edge) => bestOf(edge, along));
    return {
      points,
      merit: points.reduce((sum, point) => sum + (point ? 4 * along(point) + clear(point) : 0), 0),
    };
  });
  return bestOf(rows, ({ merit }) => merit)?.points ?? [];
}

function numberedBands(state: State): Band[] {
  const turn = turnOf(state);
  if (!turn.ok) return [];
  const from = turn.value.fighter.at;
  const bands = bandsOf(state, turn.value);
  let reached = 0;
  // Nearer parts of an outline may only be skirting something, as the next band's does too.
  const edges = bands.map(({ outlines }) => {
    const points = outlines.flat();
    const before = reached;
    reached = points.reduce((most, point) => Math.max(most, distance(from, point)), 0);
    return points.filter((point) => distance(from, point) > Math.max(before + 0.1, reached - 0.5));
  });
  const row = rowAcross(state, from, edges);
  return bands.map(({ actions, outlines }, index) => ({
    path: outlines.map(pathOf).join(""),
    actions,
    numberAt: row[index] ?? null,
  }));
}

const SURVEYS: { readonly [Kind in keyof Answers]: (question: Question) => Answers[Kind] } = {
  bands: ({ state }) => numberedBands(state),
  threat({ state, fighters: [fighter] }) {
    if (!fighter) return null;
    const threat = threatOf(state, fighter);
    return { ...threat, outlines: bandWithin(state, threat.turn, threat.inches).map(thinned) };
  },
  dangers: ({ state, fighters }) => dangersTo(state, fighters),
};

/** The geometry that is too slow for the page's own thread. */
export function survey<Kind extends keyof Answers>(question: Question<Kind>): Answers[Kind] {
  return SURVEYS[question.kind](question);
}

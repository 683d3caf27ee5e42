import { distanceToSegment, type Point } from "../../base/geometry/point";
import { turnOf } from "../rules/activation";
import { bandsOf, bandWithin } from "../rules/reach";
import type { Standing, State } from "../rules/state";
import { dangersTo, threatOf, type Danger, type Threat } from "../rules/threat";

export interface ShownThreat extends Threat {
  readonly outlines: readonly (readonly Point[])[];
}

export interface Answers {
  /** The active fighter's, as SVG path data, which is far cheaper than points to hand between threads. */
  readonly bands: string[];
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

const SURVEYS: { readonly [Kind in keyof Answers]: (question: Question) => Answers[Kind] } = {
  bands({ state }) {
    const turn = turnOf(state);
    return turn.ok ? bandsOf(state, turn.value).map(({ outlines }) => outlines.map(pathOf).join("")) : [];
  },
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

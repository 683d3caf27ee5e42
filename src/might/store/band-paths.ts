import type { Point } from "../../base/geometry/point";
import { turnOf } from "../rules/activation";
import { bandsOf } from "../rules/reach";
import type { State } from "../rules/state";

function pathOf(outline: readonly Point[]): string {
  return `M${outline.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ")}Z`;
}

/** The active fighter's bands as SVG path data, which is far cheaper than points to hand between threads. */
export function bandPaths(state: State): string[] {
  const turn = turnOf(state);
  return turn.ok ? bandsOf(state, turn.value).map(({ outlines }) => outlines.map(pathOf).join("")) : [];
}

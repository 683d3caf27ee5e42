import type { Point } from "../../base/geometry/point";
import type { Box } from "../../base/geometry/shape";

/** M4. */
export const BOARD_SIZE = 24;
export const BOARD: Box = { left: 0, top: 0, right: BOARD_SIZE, bottom: BOARD_SIZE };
export const CENTRE: Point = { x: BOARD_SIZE / 2, y: BOARD_SIZE / 2 };

export const EDGES = ["north", "east", "south", "west"] as const;
export type Edge = (typeof EDGES)[number];

export const OPPOSITE: Readonly<Record<Edge, Edge>> = {
  north: "south",
  east: "west",
  south: "north",
  west: "east",
};

/** The strip in which a side deploys (M9, H8). */
export function zoneOf(edge: Edge, { deployDepth }: { readonly deployDepth: number }): Box {
  if (edge === "north") return { ...BOARD, bottom: deployDepth };
  if (edge === "west") return { ...BOARD, right: deployDepth };
  return { ...BOARD, [edge === "east" ? "left" : "top"]: BOARD_SIZE - deployDepth };
}

/** The point `along` an edge, from its western or northern end, and `depth` in from it. */
export function fromEdge(edge: Edge, along: number, depth: number): Point {
  const inward = edge === "north" || edge === "west" ? depth : BOARD_SIZE - depth;
  return edge === "north" || edge === "south" ? { x: along, y: inward } : { x: inward, y: along };
}

/** How far the point is from the edge. */
export function depthFrom(edge: Edge, { x, y }: Point): number {
  return { north: y, south: BOARD_SIZE - y, west: x, east: BOARD_SIZE - x }[edge];
}

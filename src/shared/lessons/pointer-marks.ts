import type { Pointer } from "../../base/lessons/lesson";
import type { Mark } from "../../board/scene";

/**
 * In gold, which neither side wears in a lesson. The action runs north and south, so the label hangs
 * to one side, towards the nearer edge.
 */
export function pointerMarks({ at, radius, label, place }: Pointer, boardSize: number): Mark[] {
  const around: Mark = place
    ? { kind: "area", shape: { centre: at, radius }, tone: "warn" }
    : { kind: "ring", at, radius: radius * 1.2, tone: "warn", dashed: true };
  return [
    around,
    { kind: "ring", at, radius, tone: "warn" },
    {
      kind: "label",
      at,
      clearance: radius * 1.3,
      awayFrom: [{ x: at.x > boardSize / 2 ? 0 : boardSize, y: at.y }],
      lines: [{ text: label, tone: "warn", strong: true }],
    },
  ];
}

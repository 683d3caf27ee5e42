import { count } from "../../../base/words/numbers";
import type { GridMap } from "../../rules/map";

export function tallyOf({ size, walls, cover, objectives }: GridMap): string {
  return `${size} by ${size}: ${count(walls.length, "wall")}, ${count(cover.length, "square")} of cover and ${count(objectives.length, "objective")}.`;
}

import { OBSCURED_BONUS } from "../rules/attack";
import { squaresOf, terrainAt, type GridMap, type Terrain } from "../rules/map";
import type { Square } from "../rules/square";
import type { State } from "../rules/types";
import { squareName } from "./names";

const NAMES: Readonly<Record<Terrain, string>> = {
  open: "Open ground",
  cover: "Cover",
  wall: "Wall",
  objective: "Objective",
};

const EFFECTS: Readonly<Record<Terrain, string>> = {
  open: "",
  cover: `: a figure in or behind it has +${OBSCURED_BONUS} defence`,
  wall: ": it blocks movement and sight",
  objective: ": it can't be entered, and a figure beside it scores",
};

/** Squares of one terrain, side by side in a row. */
interface Strip {
  readonly terrain: Terrain;
  readonly from: Square;
  readonly length: number;
}

/** All but the open ground, as a page is read. */
export function stripsOf(map: GridMap): Strip[] {
  return squaresOf(map).flatMap((from) => {
    const along = (steps: number): Terrain | null => terrainAt(map, { x: from.x + steps, y: from.y });
    const terrain = along(0);
    if (!terrain || terrain === "open" || along(-1) === terrain) return [];
    let length = 1;
    while (along(length) === terrain) length++;
    return [{ terrain, from, length }];
  });
}

export function squareInWords(terrain: Terrain, square: Square): string {
  return `${NAMES[terrain]} at ${squareName(square)}${EFFECTS[terrain]}`;
}

function stripName({ from, length }: Strip): string {
  return length === 1 ? squareName(from) : `columns ${from.x + 1} to ${from.x + length}, row ${from.y + 1}`;
}

export function terrainInWords({ map }: State): string[] {
  const strips = stripsOf(map);
  return (["objective", "wall", "cover"] as const).flatMap((terrain) => {
    const places = strips.filter((strip) => strip.terrain === terrain).map(stripName);
    return places.length > 0 ? [`${NAMES[terrain]}${EFFECTS[terrain]}. At ${places.join("; ")}.`] : [];
  });
}

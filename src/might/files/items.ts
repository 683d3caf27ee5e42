import * as z from "zod/mini";
import { itemFormat } from "../../base/files/items";
import { BOARD_SIZE } from "../rules/board";
import type { HouseRules } from "../rules/options";
import type { Battlefield, Piece } from "../rules/terrain";
import type { Warband } from "../rules/warband";
import { filledWarband } from "./carried-rules";
import { filledRules, typingFlaw, unplayable } from "./rules-flaw";
import { battlefield, options, warband } from "./setup";

function isDrawable({ shape }: Piece): boolean {
  const near = (length: number): boolean => Math.abs(length) <= 4 * BOARD_SIZE;
  return "radius" in shape
    ? shape.radius > 0 && [shape.radius, shape.centre.x, shape.centre.y].every(near)
    : shape.corners.length >= 3 && shape.corners.every(({ x, y }) => near(x) && near(y));
}

export function terrainFlaw({ terrain }: Battlefield): string | null {
  const index = terrain.findIndex((piece) => !isDrawable(piece));
  return index < 0 ? null : `piece ${index + 1} of the terrain has an impossible shape or place`;
}

function inItsRules(flaw: string | null): string | null {
  return flaw && `in its rules, ${flaw}`;
}

export const WARBAND_FORMAT = itemFormat<Warband>("warband", warband, {
  typingFlaw: ({ rules }) => inItsRules(typingFlaw(rules)),
  fill: filledWarband,
  flaw: ({ rules }) => (rules ? inItsRules(unplayable(rules.options)) : null),
});

export const BATTLEFIELD_FORMAT = itemFormat<Battlefield>("battlefield", battlefield, { flaw: terrainFlaw });

export const HOUSE_RULES_FORMAT = itemFormat<HouseRules>(
  "house-rules",
  z.object({ name: z.string(), options }),
  {
    noun: "set of house rules",
    typingFlaw,
    fill: filledRules,
    flaw: ({ options }) => unplayable(options),
  },
);

// The ladder's battlefields, in the order of its rungs. The player comes from the south.
import type { Battlefield } from "../../rules/terrain";
import { pieceOf } from "../battlefield-pieces";
import { fourfold, outline, round, slab, twofold } from "../terrain-shapes";

export const PILGRIMS_ROAD: Battlefield = {
  name: "Pilgrims’ Road",
  ground: "meadow",
  terrain: [
    ...twofold(slab([1.4, 11], [4.6, 11.4], 2.2), "building"),
    ...twofold(round([2.4, 21.4], 1.8), "wood"),
    ...twofold(slab([7.4, 10.4], [9.2, 10], 0.5), "low-wall"),
    pieceOf("pond", outline([8.6, 1.2], [10, 0.5], [12.2, 0.7], [12.6, 1.9], [11, 2.8], [9.2, 2.4])),
  ],
};

export const ROBBERS_WOOD: Battlefield = {
  name: "Robbers’ Wood",
  ground: "meadow",
  terrain: [
    pieceOf("wood", outline([1, 3], [3, 1], [7.6, 1.2], [9, 3.6], [7.6, 6], [2.4, 6.2])),
    pieceOf("wood", outline([15, 3.6], [16.6, 1.2], [21, 1], [23, 3.2], [21.6, 6.2], [16.4, 6])),
    ...twofold(outline([7, 11.4], [7.8, 10.4], [9, 10.7], [9.1, 12.2], [7.7, 12.6]), "rock"),
    ...twofold(round([1.9, 12.4], 1.6), "wood"),
    pieceOf("ruin", slab([2, 21.6], [5, 22], 2)),
  ],
};

export const TROLL_FEN: Battlefield = {
  name: "Troll Fen",
  ground: "meadow",
  terrain: [
    pieceOf("pond", outline([1, 10.6], [2.6, 9.2], [6.4, 9.4], [7.8, 11], [6, 12.6], [2.2, 12.4])),
    pieceOf("pond", outline([16.2, 11], [17.8, 9.4], [21.6, 9.4], [23, 11], [21.6, 12.6], [17.8, 12.6])),
    pieceOf("marsh", outline([7.4, 9], [9.6, 7], [14.4, 7], [16.6, 9], [14.6, 10.8], [9.4, 10.8])),
    ...twofold(round([2, 2], 1.5), "marsh"),
    ...twofold(round([22, 2.2], 1.5), "wood"),
  ],
};

export const SALT_PANS: Battlefield = {
  name: "Salt Pans",
  ground: "desert",
  terrain: [
    ...twofold(outline([0.8, 11.4], [1.8, 10.2], [3.6, 10.6], [3.8, 12.6], [1.8, 13.2]), "rock"),
    ...twofold(round([8, 11.4], 1.3), "rubble"),
    ...twofold(outline([18.6, 1.6], [20, 0.6], [22.6, 0.9], [23.2, 2.6], [21.4, 3.6], [19.2, 3]), "pond"),
    ...twofold(slab([1.4, 2], [4, 2.8], 1.8), "ruin"),
  ],
};

export const BONE_YARD: Battlefield = {
  name: "Bone Yard",
  ground: "ash",
  terrain: [
    ...twofold(slab([1, 11.6], [3.6, 11.6], 2.4), "building"),
    ...twofold(slab([7, 11], [8.8, 11], 0.5), "low-wall"),
    ...twofold(round([9.6, 7.4], 0.9), "rubble"),
    ...twofold(slab([19.6, 1.8], [22.6, 2.2], 2), "ruin"),
    ...twofold(round([2, 2], 1.4), "wood"),
  ],
};

export const GUN_STREET: Battlefield = {
  name: "Gun Street",
  ground: "desert",
  terrain: [
    pieceOf("building", slab([2.6, 13.2], [7.4, 13.2], 2.2)),
    pieceOf("building", slab([16.6, 13.2], [21.4, 13.2], 2.2)),
    pieceOf("high-wall", slab([8.6, 16.6], [10.8, 16.6], 0.6)),
    pieceOf("high-wall", slab([13.2, 16.6], [15.4, 16.6], 0.6)),
    pieceOf("low-wall", slab([10, 13.6], [14, 13.6], 0.5)),
    pieceOf("ruin", slab([7.6, 8.6], [9.6, 8.2], 1.8)),
    pieceOf("ruin", slab([14.4, 8.2], [16.4, 8.6], 1.8)),
    ...twofold(slab([0.8, 1.4], [3.4, 1.4], 1.8), "building"),
  ],
};

export const HUNTERS_PASS: Battlefield = {
  name: "Hunters’ Pass",
  ground: "snow",
  terrain: [
    ...twofold(outline([0.2, 10], [2, 8.6], [5, 9.2], [6.4, 11.6], [4.6, 13.8], [0.6, 13.6]), "rock"),
    ...twofold(round([2.2, 2.4], 1.8), "wood"),
    ...twofold(round([21.6, 2.2], 1.6), "wood"),
    ...twofold(round([7.4, 12.6], 0.8), "rubble"),
  ],
};

export const FROZEN_CROSSROADS: Battlefield = {
  name: "Frozen Crossroads",
  ground: "snow",
  terrain: [
    ...fourfold(outline([7, 7.8], [7.8, 6.9], [9.2, 7.2], [9.4, 8.7], [8, 9.3]), "rock"),
    ...fourfold(round([2.2, 2.2], 1.7), "wood"),
    ...twofold(slab([13.4, 7.2], [15, 7.2], 0.5), "low-wall"),
  ],
};

export const SIEGE_LINES: Battlefield = {
  name: "Siege Lines",
  ground: "ash",
  terrain: [
    ...twofold(outline([0.4, 11.6], [1.8, 10.8], [5.4, 11], [6.6, 12], [5, 12.9], [1.4, 12.8]), "chasm"),
    ...twofold(slab([8, 9.2], [10.4, 8.6], 0.6), "high-wall"),
    ...twofold(slab([13.6, 8.6], [16, 9.2], 0.5), "low-wall"),
    ...twofold(slab([19.4, 2], [22.4, 2], 2), "building"),
    ...twofold(round([2.6, 2.4], 1.4), "rubble"),
  ],
};

export const BLACK_CITADEL: Battlefield = {
  name: "Black Citadel",
  ground: "ash",
  terrain: [
    ...fourfold(round([8, 8], 1.2), "building"),
    ...twofold(slab([9, 8], [10.8, 8], 0.6), "high-wall"),
    ...twofold(slab([16, 9], [16, 10.8], 0.6), "high-wall"),
    ...twofold(slab([13.2, 8], [15, 8], 0.5), "low-wall"),
    ...twofold(outline([19, 2], [20.4, 0.8], [22.8, 1.2], [23.2, 3.2], [21.4, 4.2], [19.6, 3.6]), "chasm"),
    ...twofold(slab([1.2, 2], [4, 2.6], 2), "ruin"),
  ],
};

// Apart from the other ready battlefields, which a Quick game doesn't load.
import type { Battlefield } from "../rules/might/terrain";
import { fourfold, outline, round, slab } from "./drafting";

export const TEMPLE_MEADOW: Battlefield = {
  name: "Temple Meadow",
  ground: "meadow",
  terrain: [
    ...fourfold(round([14.6, 3.2], 2.1), "wood"),
    ...fourfold(slab([5.9, 8.5], [8.7, 7.3], 2.1), "building"),
    ...fourfold(slab([11.3, 7.8], [14, 8.3], 0.5), "low-wall"),
    ...fourfold(outline([0.7, 1.9], [1.9, 0.7], [3.9, 0.8], [4.3, 2], [2.8, 3.3], [1.2, 3.2]), "marsh"),
  ],
};

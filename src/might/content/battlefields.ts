import type { Battlefield } from "../rules/terrain";
import { fourfold, outline, round, slab, twofold } from "./terrain-shapes";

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

const DUST_TOWN: Battlefield = {
  name: "Dust Town",
  ground: "desert",
  terrain: [
    ...fourfold(slab([9.6, 7.7], [13.8, 7.7], 2.4), "building"),
    ...fourfold(slab([4.4, 6.1], [7.2, 6.1], 2.8), "building"),
    ...fourfold(slab([9.2, 3.4], [12, 3.4], 0.5), "high-wall"),
    ...fourfold(slab([18.6, 1.9], [21.8, 1.9], 2), "ruin"),
    ...fourfold(round([15.1, 5.4], 1.1), "rubble"),
  ],
};

const FROZEN_FORDS: Battlefield = {
  name: "Frozen Fords",
  ground: "snow",
  terrain: [
    ...fourfold(
      outline([8.9, 7.2], [10.2, 6.3], [13.2, 6.2], [14.9, 7], [14.3, 8.3], [11.8, 8.7], [9.6, 8.3]),
      "pond",
    ),
    ...fourfold(round([7.3, 7.3], 1.3), "marsh"),
    ...fourfold(outline([15.4, 3], [16.4, 2.3], [17.6, 2.8], [17.5, 4], [16, 4.2]), "rock"),
    ...fourfold(round([2.3, 2.3], 1.6), "wood"),
  ],
};

const CINDER_RIFT: Battlefield = {
  name: "Cinder Rift",
  ground: "ash",
  terrain: [
    ...twofold(
      outline([3.2, 14.6], [4.6, 13.1], [7.4, 12], [9.7, 12.1], [9.2, 13.4], [6.6, 14.8], [4.4, 15.3]),
      "chasm",
    ),
    ...twofold(outline([7.2, 7.2], [8.3, 6.2], [10, 6.6], [10.2, 8], [8.6, 8.9], [7.5, 8.4]), "rock"),
    ...twofold(outline([19.4, 3.4], [20.4, 2.5], [21.7, 3], [21.6, 4.4], [20.1, 4.7]), "rock"),
    ...twofold(slab([13.4, 6.6], [16.4, 5.8], 2.2), "ruin"),
    ...twofold(round([1.6, 15.4], 1.3), "rubble"),
    ...twofold(outline([1.2, 5.6], [2.6, 4], [4.6, 4.4], [5.2, 6.6], [3.8, 8.6], [1.6, 8]), "wood"),
  ],
};

const TANGLEWOOD: Battlefield = {
  name: "Tanglewood",
  ground: "meadow",
  terrain: [
    ...twofold(outline([4.6, 7.4], [6.2, 5.2], [9, 5], [10.6, 6.9], [9.6, 9.6], [7, 10.6], [5, 9.6]), "wood"),
    ...twofold(outline([12.6, 6], [14.2, 4.3], [17, 4.6], [18.2, 6.8], [17, 9], [14, 8.8]), "wood"),
    ...twofold(outline([0.4, 12.4], [1.8, 10.9], [4.2, 11.4], [5, 13.6], [3.4, 15.8], [0.8, 15.2]), "wood"),
    ...twofold(round([2.5, 2.6], 2.1), "wood"),
    ...twofold(outline([19.4, 2], [21, 0.8], [23.2, 1.4], [23.3, 4], [21.6, 5.2], [19.8, 4.2]), "marsh"),
    ...twofold(outline([7.2, 12.4], [8, 11.7], [9, 12.1], [8.9, 13.2], [7.7, 13.4]), "rock"),
    ...twofold(slab([8.6, 2.4], [11.4, 1.9], 1.9), "ruin"),
  ],
};

export const BROKEN_KEEP: Battlefield = {
  name: "Broken Keep",
  ground: "snow",
  terrain: [
    ...fourfold(round([7.6, 7.6], 1.3), "building"),
    ...fourfold(slab([8.6, 7.6], [10.6, 7.6], 0.6), "high-wall"),
    ...fourfold(slab([13.4, 7.6], [15.4, 7.6], 0.6), "low-wall"),
    ...fourfold(round([14.3, 6.2], 1), "rubble"),
    ...fourfold(slab([6.4, 2.6], [9.4, 2.2], 2), "ruin"),
    ...fourfold(outline([18.6, 1.8], [20, 0.5], [22.6, 0.7], [23.4, 2.6], [22, 4.3], [19.6, 3.9]), "wood"),
  ],
};

const LAST_OASIS: Battlefield = {
  name: "Last Oasis",
  ground: "desert",
  terrain: [
    ...twofold(outline([6.6, 10.4], [7.4, 8.8], [9.2, 8.2], [10.4, 9.2], [9.8, 11], [8, 11.8]), "pond"),
    ...twofold(round([14.8, 8.6], 1.7), "wood"),
    ...twofold(outline([2.4, 5.2], [3.4, 3.7], [5.4, 3.6], [6, 5], [4.8, 6.4], [3, 6.4]), "rock"),
    ...twofold(round([6.9, 3.3], 0.9), "rubble"),
    ...twofold(slab([18.6, 4.6], [21, 6.2], 0.5), "low-wall"),
  ],
};

const HEDGEROW_FARMS: Battlefield = {
  name: "Hedgerow Farms",
  ground: "meadow",
  terrain: [
    ...twofold(slab([3, 8.4], [6.8, 8.4], 2.6), "building"),
    ...twofold(slab([6.8, 9.4], [10.6, 9.4], 0.5), "low-wall"),
    ...twofold(slab([13.2, 9.4], [19.4, 9.4], 0.5), "low-wall"),
    ...twofold(slab([19.15, 5], [19.15, 9.15], 0.5), "low-wall"),
    ...twofold(slab([8.4, 5.4], [14.6, 5.4], 0.5), "low-wall"),
    ...twofold(round([3.7, 5.9], 1), "building"),
    ...twofold(outline([15.2, 2.8], [16.2, 1.7], [18, 1.8], [18.6, 3], [17.4, 4], [15.8, 3.8]), "pond"),
    ...twofold(slab([21.7, 3.6], [21.7, 9.2], 3), "wood"),
  ],
};

interface ReadyBattlefield {
  readonly id: string;
  /** How it plays. */
  readonly summary: string;
  readonly battlefield: Battlefield;
}

export const BATTLEFIELDS: readonly ReadyBattlefield[] = [
  {
    id: "temple-meadow",
    summary: "Low walls round an open green, and woods on the flanks.",
    battlefield: TEMPLE_MEADOW,
  },
  {
    id: "dust-town",
    summary: "Narrow streets and short sight lines. Good for a charge.",
    battlefield: DUST_TOWN,
  },
  {
    id: "frozen-fords",
    summary: "Four slow fords to an island, all in plain sight. Good for guns.",
    battlefield: FROZEN_FORDS,
  },
  {
    id: "cinder-rift",
    summary: "Two chasms split the field. Hold the bridge, or go the long way.",
    battlefield: CINDER_RIFT,
  },
  {
    id: "tanglewood",
    summary: "Cover everywhere and slow going. Good for blades.",
    battlefield: TANGLEWOOD,
  },
  {
    id: "broken-keep",
    summary: "A walled courtyard with four gates. Get in first.",
    battlefield: BROKEN_KEEP,
  },
  {
    id: "last-oasis",
    summary: "Open sand and almost nowhere to hide. Good for a long shot.",
    battlefield: LAST_OASIS,
  },
  {
    id: "hedgerow-farms",
    summary: "Lines of wall to hold from north or south, and lanes from the flanks.",
    battlefield: HEDGEROW_FARMS,
  },
];

import { TOLERANCE } from "../../../base/geometry/point";
import { author, ruling, type Topic } from "../../../base/words/book/book";
import { BOARD_SIZE } from "../../rules/board";
import { LARGE_BASE, SMALL_BASE } from "../../rules/classes";
import { CONTACT } from "../../rules/fighters";
import { DEFAULT_OPTIONS } from "../../rules/options";
import { SHRINE_SPACING } from "../../rules/shrines";
import { DIAGRAMS } from "./diagrams";
import { option } from "./option";
import { CLASS_TABLE, TERRAIN_TABLE } from "./tables";

export const WARBANDS: Topic = {
  title: "Warbands",
  rules: [
    {
      id: "M1",
      title: "Fighters and Might",
      passages: [
        author(
          "A fighter has a class and a single number, its Might. Might is also what it costs in points.",
        ),
        ruling("Might is a whole number, 1 or more."),
      ],
    },
    {
      id: "M2",
      title: "Building a warband",
      passages: [
        author(
          `Spend up to ${DEFAULT_OPTIONS.points} points on 1 to ${DEFAULT_OPTIONS.maxFighters} fighters. At least half must be Basic, so 5 in a warband of 9 or 10. No more than ${DEFAULT_OPTIONS.maxRare} may be Rare.`,
        ),
        option("points"),
        option("pointsA"),
        option("pointsB"),
        option("waiveLimits"),
      ],
    },
    {
      id: "M3",
      title: "Classes",
      passages: [
        author(
          "A fighter's class sets how far it moves for each action, and what else it can do. See shooting (M24), charging (M27), defending (M33), several enemies (M25), fury (M28), picking a target (M23), cover (M29) and close shots (M30).",
        ),
      ],
      table: CLASS_TABLE,
    },
  ],
};

export const BOARD: Topic = {
  title: "Board and measuring",
  rules: [
    {
      id: "M4",
      title: "The board",
      passages: [
        author(`The board is ${BOARD_SIZE}″ square.`),
        ruling("There is no grid. A position is so many inches east and south of the north-west corner."),
      ],
    },
    {
      id: "M5",
      title: "Bases and distance",
      passages: [
        ruling(
          `Bases are round and ${SMALL_BASE * 2}″ across, or ${LARGE_BASE * 2}″ for a Rare fighter. Distances start and end at the edge of a base. A shrine is only a point, and blocks nothing.`,
        ),
      ],
      diagram: DIAGRAMS.measuring,
    },
    {
      id: "M6",
      title: "Within, touching and in contact",
      passages: [
        ruling(
          `A fighter exactly 3″ away is within 3″, and things that touch do not overlap. Two bases are in contact when the gap is ${CONTACT}″ or less. Lengths that differ by no more than ${TOLERANCE}″ count as equal.`,
        ),
      ],
    },
    {
      id: "M7",
      title: "Terrain",
      passages: [
        author("Set out a sensible amount of terrain."),
        ruling(
          "Each piece is a circle or a polygon with no dents, and is one of the kinds below. Pieces may overlap.",
        ),
        ruling(
          `Impassable terrain must leave the centre open, and room for the shrines: four open points over ${SHRINE_SPACING * 2}″ apart and over ${SHRINE_SPACING}″ from the centre are always enough. Each edge also needs room to deploy ${DEFAULT_OPTIONS.maxFighters - DEFAULT_OPTIONS.maxRare} small bases and ${DEFAULT_OPTIONS.maxRare} large.`,
        ),
      ],
      table: TERRAIN_TABLE,
    },
  ],
};

export const SET_UP: Topic = {
  title: "Set-up",
  rules: [
    {
      id: "M8",
      title: "Placing shrines",
      passages: [
        author(
          `Shrine 1 stands at the centre. Roll off: the higher roll places shrine 2, and you take turns until there are ${DEFAULT_OPTIONS.shrineCount}. No shrine may be within ${SHRINE_SPACING}″ of another.`,
        ),
        ruling(
          "A shrine must be on the board and outside impassable terrain. Roll a tie again. Fate can't be spent during set-up.",
        ),
      ],
    },
    {
      id: "M9",
      title: "Deploying",
      passages: [
        author(
          `Whoever placed the last shrine picks any edge and deploys within ${DEFAULT_OPTIONS.deployDepth}″ of it. The other player then deploys within ${DEFAULT_OPTIONS.deployDepth}″ of the opposite edge.`,
        ),
        ruling(
          "Every base must lie wholly in its strip and on the board, without overlapping another base or impassable terrain.",
        ),
      ],
      diagram: DIAGRAMS.deployment,
    },
  ],
};

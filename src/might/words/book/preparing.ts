import { perSide } from "../../../base/core/side";
import { TOLERANCE } from "../../../base/geometry/point";
import { author, ruling, type Topic } from "../../../base/words/book/book";
import { count } from "../../../base/words/numbers";
import { BOARD_SIZE } from "../../rules/board";
import { LARGE_BASE, SMALL_BASE } from "../../rules/classes";
import { CONTACT } from "../../rules/fighters";
import { DEFAULT_OPTIONS, pointsFor, type Options } from "../../rules/options";
import { SHRINE_SPACING } from "../../rules/shrines";
import { basicNeeded } from "../../rules/warband";
import { anyClass, basicShare, surcharges, whoPicksEdge } from "./clauses";
import { deploymentDiagram, measuringDiagram } from "./diagrams";
import { option } from "./option";
import { classTable, hasOwnBase, TERRAIN_TABLE } from "./tables";

function warbandRule(options: Options): string {
  if (options.waiveLimits)
    return "A warband needs at least one fighter. The limits on points, numbers and rarity are waived.";
  const { maxFighters, maxRare } = options;
  const { A, B } = perSide((side) => pointsFor(options, side));
  const points = A === B ? count(A, "point") : `${count(A, "point")} (the second side: ${B})`;
  const size = Math.min(10, maxFighters);
  const example = {
    name: "",
    fighters: Array.from({ length: size }, () => ({ name: "", class: "", might: 1 })),
  };
  const odd = { ...example, fighters: example.fighters.slice(1) };
  const basic = basicNeeded(example, options);
  const sizes = size > 1 && basicNeeded(odd, options) === basic ? `${size - 1} or ${size}` : size;
  return `Spend up to ${points} on ${maxFighters === 1 ? "1 fighter" : `1 to ${maxFighters} fighters`}. At least ${basicShare(options)} must be Basic, so ${basic} in a warband of ${sizes}. ${maxRare === 0 ? "None" : `No more than ${maxRare}`} may be Rare.`;
}

export function warbandsTopic(options: Options): Topic {
  return {
    title: "Warbands",
    rules: [
      {
        id: "M1",
        title: "Fighters and Might",
        passages: [
          author(
            `A fighter has a class and a single number, its Might. ${surcharges(options) === "" ? "Might is also what it costs in points." : `It costs its Might${surcharges(options)} (H2).`}`,
          ),
          ruling("Might is a whole number, 1 or more."),
        ],
      },
      {
        id: "M2",
        title: "Building a warband",
        passages: [
          author(warbandRule(options)),
          option(options, "points"),
          option(options, "pointsA"),
          option(options, "pointsB"),
          option(options, "waiveLimits"),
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
        table: classTable(options),
      },
    ],
  };
}

export function boardTopic(options: Options): Topic {
  return {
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
            `Bases are round and ${SMALL_BASE * 2}″ across, or ${LARGE_BASE * 2}″ for a Rare fighter${anyClass(options, hasOwnBase) ? ", unless its class says otherwise (M3)" : ""}. Distances start and end at the edge of a base. A shrine is only a point, and blocks nothing.`,
          ),
        ],
        diagram: measuringDiagram(),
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
}

export function setUpTopic(options: Options): Topic {
  return {
    title: "Set-up",
    rules: [
      {
        id: "M8",
        title: "Placing shrines",
        passages: [
          author(
            `Shrine 1 stands at the centre. Roll off: the higher roll places shrine 2, and you take turns until there are ${options.shrineCount}.${options.mirroredShrines ? " Each brings a twin, opposite it through the centre (H7)." : ""} No shrine may be within ${SHRINE_SPACING}″ of another.`,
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
            `${whoPicksEdge(options)} picks any edge and deploys within ${options.deployDepth}″ of it. The other player then deploys within ${options.deployDepth}″ of the opposite edge.`,
          ),
          ruling(
            "Every base must lie wholly in its strip and on the board, without overlapping another base or impassable terrain.",
          ),
        ],
        diagram: deploymentDiagram(options),
      },
    ],
  };
}

import {
  author,
  ruling,
  setting,
  type Book,
  type Passage,
  type RuleTable,
  type Topic,
} from "../../../base/words/book/book";
import { FORCES } from "../../content/forces";
import { STANDARD_MAP, STANDARD_SIZE } from "../../content/maps";
import { OBSCURED_BONUS } from "../../rules/attack";
import { STAT_NAMES } from "../../rules/force";
import { MAX_SIZE, MIN_SIZE } from "../../rules/map";
import { DEFAULT_OPTIONS, type Options } from "../../rules/options";
import { squareName } from "../names";
import { OPTION_WORDS, STAT_WORDS } from "../options";
import { SIGHT_DIAGRAM } from "./diagram";

function option(name: keyof Options): Passage {
  return setting(OPTION_WORDS[name], DEFAULT_OPTIONS[name]);
}

const PROFILES: RuleTable = {
  head: ["Figure", ...STAT_NAMES.map((stat) => STAT_WORDS[stat].label)],
  rows: [...new Set(FORCES.flatMap(({ force }) => force.figures))].map((figure) => [
    figure.name,
    ...STAT_NAMES.map((stat) => String(figure[stat])),
  ]),
};

const FIGURES: Topic = {
  title: "Figures and squares",
  rules: [
    {
      id: "G1",
      title: "Stats",
      passages: [
        author("A figure has five stats: speed, range, attack, defence and life."),
        ruling(
          "Stats are whole numbers. Range and life are at least 1, and the others at least 0. Figures have no points cost.",
        ),
        ruling(
          "The author names the figures of the two ready forces, and says only that the Dwarves are slow, tough and strong up close. The stats below are ours, as is the name Treetash's Company.",
        ),
      ],
      table: PROFILES,
    },
    {
      id: "G2",
      title: "The squares, and deploying",
      passages: [
        ruling(
          "A square is open, cover, a wall or an objective, and holds one figure at most. Nothing enters a wall or an objective. Columns and rows are counted from the north-west corner.",
        ),
        ruling(
          "The first side deploys in the two southern rows, then the second in the two northern rows. A force must fit there.",
        ),
        setting(
          OPTION_WORDS.size,
          STANDARD_SIZE,
          `The board has from ${MIN_SIZE} to ${MAX_SIZE} squares along each edge.`,
        ),
      ],
    },
    {
      id: "G3",
      title: "Adjacent squares",
      passages: [
        ruling(
          "The eight squares around a square are adjacent to it. A diagonal counts as one square, for moving and for range.",
        ),
      ],
    },
  ],
};

const TURN: Topic = {
  title: "A game turn",
  rules: [
    {
      id: "G4",
      title: "The lower roll goes first",
      passages: [
        author(
          "Both of you roll a die, and the lower roller takes the first player turn. In your player turn, activate as many figures as you rolled. When you have both had one, the game turn ends.",
        ),
        ruling(
          "Every die has six sides, and a tie is rolled again. You may stop early. Your player turn also ends when you have no figure left to activate.",
        ),
      ],
    },
    {
      id: "G5",
      title: "Activating a figure",
      passages: [
        author(
          "A figure activates once at most in a game turn. It may move then attack, or attack then move.",
        ),
        ruling(
          "It may do either alone, or neither. It can't split its move. You say when its activation ends.",
        ),
      ],
    },
  ],
};

const MOVING: Topic = {
  title: "Moving on squares",
  rules: [
    {
      id: "G6",
      title: "Steps",
      passages: [
        author("A figure moves up to its speed in squares."),
        ruling(
          "It moves step by step, never into or through another figure. A diagonal step may not cut the corner of a wall. Cover costs nothing extra.",
        ),
      ],
    },
    {
      id: "G7",
      title: "Leaving an enemy's side",
      passages: [
        author("A figure that leaves a square adjacent to an enemy can't attack in that activation."),
        ruling(
          "That means any square of its path, not just the first. It binds in both orders: a figure that has attacked may not leave a square adjacent to a living enemy.",
        ),
        option("hitAndRun"),
      ],
    },
  ],
};

const ATTACKING: Topic = {
  title: "Attacking on squares",
  rules: [
    {
      id: "G8",
      title: "Targets",
      passages: [
        author("The target is any enemy within the attacker's range that the attacker can see (G9)."),
      ],
    },
    {
      id: "G9",
      title: "Hidden and obscured",
      passages: [
        ruling(
          "Sight is the line between the centres of the two squares. The target is hidden when the line passes through the inside of a wall, or through a corner where two walls meet on opposite sides of it.",
        ),
        ruling(
          "Otherwise the target is obscured when it stands in cover, when the line touches a wall's corner, or when the line passes through the inside of a square between them that is cover, is an objective or holds a figure.",
        ),
      ],
      diagram: SIGHT_DIAGRAM,
    },
    {
      id: "G10",
      title: "The opposed roll",
      passages: [
        author(
          `The attacker rolls a die and adds its attack. The defender rolls a die and adds its defence, with ${OBSCURED_BONUS} more when obscured. If the attacker's total is higher, the target loses the difference in life, and is slain at 0. A tie or less does nothing.`,
        ),
      ],
    },
  ],
};

const SCENARIO: Topic = {
  title: "The race for points",
  rules: [
    {
      id: "G11",
      title: "Objectives",
      passages: [
        author(
          `There are two central objectives. At the end of a turn, each figure adjacent to an objective earns its side 1 point. The first side to ${DEFAULT_OPTIONS.target} wins.`,
        ),
        ruling(
          `Points are earned at the end of each game turn, and a figure adjacent to two objectives earns only 1. On the standard board the objectives are at ${STANDARD_MAP.objectives.map(squareName).join(" and at ")}.`,
        ),
        ruling(
          "When both sides have enough points to win, the higher total wins, and level plays on. A side with no figures loses at once.",
        ),
        option("target"),
        option("turnLimit"),
      ],
    },
  ],
};

export const GRID_BOOK: Book = {
  id: "grid",
  title: "The grid game",
  summary:
    "A ten-minute skirmish on squares. Roll low to go first or high to do more, and hold the objectives to win the race for points.",
  credit: { author: "Deathzap", work: "game on squares", site: "deathzap.co.uk" },
  topics: [FIGURES, TURN, MOVING, ATTACKING, SCENARIO],
};

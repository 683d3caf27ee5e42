import { author, ruling, type Book, type RuleTable, type Topic } from "../../base/words/book/book";
import { MAX_DICE, poolAtStep } from "../rules/tables";
import { columnName, poolName, skillRowName } from "./names";

function lookUp(head: [string, string], length: number, cells: (place: number) => string[]): RuleTable {
  return { head, rows: Array.from({ length }, (_, place) => cells(place)) };
}

const CONVERTING: Topic = {
  title: "From a creature to its pools",
  rules: [
    {
      id: "P1",
      title: "Steps and pools",
      passages: [
        author(
          "The Attack and Defense tables follow one pattern. Add the row to the column to get a step, and the step gives the pool. Past the tables' edges, each two more steps add a die.",
        ),
        ruling(`A pool of more than ${MAX_DICE} dice is refused.`),
      ],
      table: lookUp(["Step", "Pool"], 7, (rung) => [
        rung === 0 ? "0" : `${2 * rung - 1}–${2 * rung}`,
        poolName(poolAtStep(2 * rung)),
      ]),
    },
    {
      id: "P2",
      title: "The column",
      passages: [
        author(
          "Attack takes its column from maximum damage (P5), and Defense from Toughness. Past the table, each 4 more is one more column.",
        ),
        ruling("Toughness includes armour, so 11 (3) counts as 11."),
      ],
      table: lookUp(["Value", "Column"], 8, (column) => [columnName(column), String(column)]),
    },
    {
      id: "P3",
      title: "The Attack row",
      passages: [
        author(
          "Each of a creature's attacks has its own pool, and takes its row from the skill that it uses. Past the table, each 4 more is one more row.",
        ),
        ruling(
          "d4−2 means unskilled. Any other modifier on a die below d12, or a negative one on a d12, is left out, with a notice.",
        ),
      ],
      table: lookUp(["Skill", "Row"], 7, (row) => [skillRowName(row), String(row)]),
    },
    {
      id: "P4",
      title: "The Defense row",
      passages: [author("The row is the creature's Parry, or 0 for a Parry under 1.")],
    },
    {
      id: "P5",
      title: "Maximum damage",
      passages: [
        author(
          "Take every damage die at its highest face, without aces: 3d6 is 18, and Str+d4 with Strength d8 is 12.",
        ),
        ruling(
          "Flat modifiers count, Strength's among them, so 2d6+1 is 13. Armour piercing is left out, with a notice.",
        ),
      ],
    },
    {
      id: "P6",
      title: "Attacks with no roll",
      passages: [
        author("An attack that needs no roll uses its maximum damage as its skill, so 2d4 counts as d8."),
        ruling(
          "A maximum between two dice takes the larger. One under 4 is d4, and one above 12 is d12 plus the excess.",
        ),
      ],
    },
  ],
};

const CLASHING: Topic = {
  title: "A clash",
  rules: [
    {
      id: "P7",
      title: "Successes, aces and raises",
      passages: [
        author("Each die that totals 4 or more is a success. Dice ace, and each raise is one more success."),
        ruling(
          "As in Savage Worlds, a 6 is rolled again and added, without limit, and a raise is each full 4 above 4. The pool's modifier applies once, to the die's total. A pool of none scores 0.",
        ),
      ],
    },
    {
      id: "P8",
      title: "Net successes",
      passages: [
        author(
          "Attack rolls, and then Defense. Net successes are Attack's less Defense's, never below 0, and they set the harm.",
        ),
        ruling("The author has not said what harm they do, so a clash ends at its net successes."),
      ],
    },
  ],
};

export const POOLS_BOOK: Book = {
  id: "pools",
  title: "Combat pools",
  summary: "An experiment that turns a Savage Worlds creature into an Attack and a Defense pool of D6s.",
  credit: { author: "Steven Trustrum", work: "Terrible, Fond Wars", site: "misfit-studios.com" },
  topics: [CONVERTING, CLASHING],
};

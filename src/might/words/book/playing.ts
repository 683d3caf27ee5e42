import { perSide } from "../../../base/core/side";
import { author, ruling, type Topic } from "../../../base/words/book/book";
import { count } from "../../../base/words/numbers";
import { AUTHOR_CLASSES, classesOf } from "../../rules/classes";
import { startingFateFor, type Options } from "../../rules/options";
import { anyClass } from "./clauses";
import { roughGroundDiagram } from "./diagrams";
import { option, ours } from "./option";

function startingFateRule(options: Options): string {
  const { A, B } = perSide((side) => startingFateFor(options, side));
  return A === B
    ? `You begin with ${A} Fate.`
    : `The first side begins with ${A} Fate, and the second with ${B}.`;
}

export function fateTopic(options: Options): Topic {
  return {
    title: "Fate",
    rules: [
      {
        id: "M10",
        title: "Starting Fate",
        passages: [
          author(startingFateRule(options)),
          option(options, "startingFate"),
          option(options, "startingFateA"),
          option(options, "startingFateB"),
        ],
      },
      {
        id: "M11",
        title: "Spending Fate",
        passages: [
          author(
            "Spend 1 Fate to reroll one of your own dice, or to raise it by 1. Each die can be rerolled once, and raised as often as you like.",
          ),
          ruling(
            "Fate works on a round's roll-off, the action die and attack dice. A raise can take a die past 6, but never changes its natural face: the one that was rolled. A reroll gives a new natural face, and that die's raises are lost with no refund.",
          ),
        ],
      },
      {
        id: "M12",
        title: "When to spend Fate",
        passages: [
          ruling(
            "Spend after you see the roll and before you use it. The action die is open until the fighter's first action, and attack dice until you accept them. You can't raise a natural 1 in an attack, because it could never hit.",
          ),
        ],
      },
      {
        id: "M13",
        title: "Fate in a roll-off",
        passages: [
          ruling(
            "You may spend only while you are behind or level. Once you draw level or go ahead, the choice passes to your opponent. Accept while behind, and you lose the roll-off.",
          ),
          ruling(
            "Accept while level, and the choice passes over. If you both accept the same tie, you both roll fresh dice, and any Fate spent is gone. When the dice come up tied, side A (orange) chooses first.",
          ),
        ],
      },
    ],
  };
}

export function roundTopic(options: Options): Topic {
  return {
    title: "A round",
    rules: [
      {
        id: "M14",
        title: "Rounds and phases",
        passages: [
          author(
            `A game lasts ${count(options.rounds, "round")}. Each has a Fate phase (M15) and then an Activations phase (M16).`,
          ),
          option(options, "rounds"),
        ],
      },
      {
        id: "M15",
        title: "The Fate phase",
        passages: [
          author(
            `Each shrine pays 1 Fate to every side with a fighter within ${options.shrineReach}″ of it, so both sides can gain from the same shrine. Shrines pay at the start of every round, even the first, and not after the last.`,
          ),
          ours(
            anyClass(options, ({ regeneration }) => regeneration > 0)
              ? "Each fighter in play that regenerates (H1) regains that much Might, up to what it started with."
              : "",
          ),
          option(options, "shrineReach"),
        ],
      },
      {
        id: "M16",
        title: "The Activations phase",
        passages: [
          author(
            "Roll off: the higher roll must go first. Take turns to activate one fighter each, until every fighter on the board has activated once. If you have none left to activate, your turn is skipped.",
          ),
          ruling(
            "When only one side has fighters there is no roll-off, but the game still runs to its last round.",
          ),
        ],
      },
      {
        id: "M17",
        title: "Actions",
        passages: [
          author(
            `When a fighter activates, roll a six-sided die. It gets that many actions${anyClass(options, ({ extraActions }) => extraActions > 0) ? ", and any extra for its class (M3)" : ""}.`,
          ),
          ruling(
            `${options.moveAfterAttack ? "Spend them in any order: it can move, attack and move again." : "It may move and then attack, but can't move once it has attacked."} You choose when the activation ends, and unspent actions are lost.`,
          ),
          option(options, "moveAfterAttack"),
        ],
      },
    ],
  };
}

function speedRule(options: Options): string {
  const { soldier, beast } = AUTHOR_CLASSES;
  const classes = [...classesOf(options)];
  const asWritten = classes.every(([id, { name, speed }]) =>
    id === "beast" || id === "drone"
      ? speed === beast.speed && name === AUTHOR_CLASSES[id].name
      : speed === soldier.speed,
  );
  return asWritten
    ? `One action moves a fighter up to ${soldier.speed}″, or ${beast.speed}″ for a Beast or a Drone.`
    : "One action moves a fighter up to its class's move (M3).";
}

export function movingTopic(options: Options): Topic {
  return {
    title: "Moving",
    rules: [
      {
        id: "M18",
        title: "How far",
        passages: [
          author(speedRule(options)),
          ruling(
            "A path is made of straight legs. Inches that you have paid for last until the fighter attacks or its activation ends, so two moves of half its speed cost just one action.",
          ),
        ],
      },
      {
        id: "M19",
        title: "What blocks a move",
        passages: [
          author("A fighter can't move through other fighters."),
          ruling(
            "All along the path, its base must stay on the board and not overlap impassable terrain or another base, friend or enemy. It may leave contact freely.",
          ),
        ],
      },
      {
        id: "M20",
        title: "Rough ground",
        passages: [
          ruling(
            "Distance counts double while the centre of the base is on rough ground or on its edge. Overlapping pieces double it only once.",
          ),
        ],
        diagram: roughGroundDiagram(options),
      },
    ],
  };
}

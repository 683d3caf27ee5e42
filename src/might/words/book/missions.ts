import {
  author,
  ruling,
  type Book,
  type Passage,
  type Rule,
  type Topic,
} from "../../../base/words/book/book";
import { withDepartures } from "../../../base/words/book/departures";
import { count } from "../../../base/words/numbers";
import { TURNING_ROUND, type MissionName } from "../../missions/mission";
import { LANDING_DEPTH } from "../../rules/mission-picks";
import { DEFAULT_OPTIONS, defaultOptions, shareOf, type Options } from "../../rules/options";
import { MISSION_RULES, MISSION_TITLES } from "../mission-names";
import { controlDiagram, WHOLLY_WITHIN } from "./mission-diagrams";
import { option } from "./option";

function choosingTopic(options: Options): Topic {
  return {
    title: "Choosing missions",
    rules: [
      {
        id: "S1",
        title: "Secret or themed",
        passages: [
          author(
            "In a competitive game, each of you secretly picks two missions and makes one of them your primary. In a themed game, you agree which missions each side has.",
          ),
          ruling(
            "Pick after the edges are chosen and before deploying (M9). You can't take the same mission twice. Themed missions are open: each side has from one to six, and its first is its primary.",
          ),
          option(options, "missions", "Secret is the competitive game."),
        ],
      },
      {
        id: "S2",
        title: "Attacker and defender",
        passages: [
          author(
            "You are the attacker in the missions that you picked, and the defender in your opponent's. Either role can score.",
          ),
          ruling("If you both pick the same mission, the two copies score separately."),
        ],
      },
      {
        id: "S3",
        title: "Winning",
        passages: [
          author("The side with more VP wins. Your primary counts for nothing extra unless there is a tie."),
          ruling(
            "In a tie, compare what each side scored as the attacker of its own primary. The higher wins, and if those are level too, it is a draw.",
          ),
        ],
      },
      {
        id: "S4",
        title: "What missions change",
        passages: [
          ruling(
            `${options.standardVp ? "Missions add to the VP for Fate and kills (M34)." : "Missions take the place of the VP for Fate and kills (M34), so Fate is only for spending."} The author's turn is our round, and a game lasts ${count((options.missions === "none" ? defaultOptions("competitive") : options).rounds, "round")} unless you change it (M14).`,
          ),
          option(options, "standardVp"),
        ],
      },
      {
        id: "S5",
        title: "When a secret comes out",
        passages: [
          ruling(
            "A secret mission is revealed as soon as it needs something done in the open. Until then, nothing that your opponent can see depends on it, not even the score. Your primary stays secret until the game ends.",
          ),
        ],
        table: {
          head: ["Mission", "Revealed"],
          rows: [
            ["Assassination", `At the start of round ${TURNING_ROUND}`],
            ["Looters", `At the end of round ${TURNING_ROUND}`],
            ["Sabotage", "With its first counter"],
            ["Any other", "When the game ends"],
          ],
        },
      },
    ],
  };
}

function termsTopic(options: Options): Topic {
  return {
    title: "Mission terms",
    rules: [
      {
        id: "S6",
        title: "Markers and control",
        passages: [
          ruling(
            `The objective markers are the ${options.shrineCount} shrines, numbered in the order they were placed. Add up the remaining Might of each side's fighters within ${options.shrineReach}″ of a marker: the side with more controls it.`,
          ),
          ruling(
            "Changing the shrine reach (M15) changes this distance too. The Devout trait (M36) does not.",
          ),
        ],
        diagram: controlDiagram(options),
      },
      {
        id: "S7",
        title: "Shares",
        passages: [
          author("Some missions pay 1 VP for every 100 points of troops, to the nearest 100."),
          ruling(
            `Warbands here are smaller, so a share of ${shareOf(options)} takes the place of those 100 points. Add up the fighters' starting Might, however wounded they are, and divide by the share. Round to the nearest whole number, halves up.`,
          ),
          option(options, "share"),
        ],
      },
      {
        id: "S8",
        title: "Leaders",
        passages: [
          author("Some models inspire the rest, and have a Command value."),
          ruling(
            "The three fighters with the most starting Might are your leaders, with Command 3, 2 and 1 in that order. Of two that are level, the one listed first ranks higher. A smaller warband has fewer leaders.",
          ),
        ],
      },
      {
        id: "S9",
        title: "Zones and timing",
        passages: [
          ruling(
            `Your deployment zone is the ${options.deployDepth}″ strip along your edge (M9). A fighter is wholly within an area when all of its base is.`,
          ),
          ruling(
            "The start of a round comes before its Fate phase. As a round ends, control is judged once, then every mission scores, and looting comes last.",
          ),
        ],
        diagram: WHOLLY_WITHIN,
      },
    ],
  };
}

function mission(name: MissionName, ...passages: Passage[]): Rule {
  return { id: MISSION_RULES[name], title: MISSION_TITLES[name], passages };
}

function missionsTopic(options: Options): Topic {
  return {
    title: "The six missions",
    rules: [
      mission(
        "assassination",
        author(
          `As round ${TURNING_ROUND} starts, the attacker marks up to three enemy leaders (S8) that are still on the board. When a marked leader is killed, the attacker scores its Command.`,
        ),
        author(
          "As each later round starts, the defender scores 1 VP for each marked leader that is still alive. No leader can earn the defender more than its Command in all.",
        ),
      ),
      mission(
        "no-quarter",
        author("When the game ends, each side scores 1 VP a share (S7) of the enemy fighters killed."),
      ),
      mission(
        "looters",
        author(
          `As each round ends, from round ${TURNING_ROUND} on, the attacker scores 1 VP for each marker that it controls (S6). The defender scores 1 VP for each of the others. The attacker may remove any markers that it has controlled two rounds running.`,
        ),
        ruling(
          `That means at the end of this round and of the one before. The choice is offered from round ${TURNING_ROUND}, but not after the last round. A removed marker pays nobody any more Fate or VP, and the Sabotage counters on it are lost.`,
        ),
      ),
      mission(
        "hold-out",
        author(
          "When the game ends, each side scores 1 VP a share (S7) of its living fighters that are wholly within the attacker's deployment zone (S9).",
        ),
      ),
      mission(
        "claim-lz",
        author(
          "During set-up, the attacker secretly notes one marker as its landing zone. As each round ends, it scores 1 VP a share (S7) of its fighters wholly within the landing radius. It loses all those VP if the defender's fighters wholly within that radius cost more than its own.",
        ),
        ruling(
          `Note the marker when you pick the mission. It must be at least ${LANDING_DEPTH}″ from your own edge. The loss is judged once, when the game ends, and counts in a tie (S3) as well. If the marker is looted, measure from where it stood. The radius is ${options.landingRadius}″, and cost is starting Might.`,
        ),
        option(options, "landingRadius", "In inches. The author's 12″ would cover most of this board."),
      ),
      mission(
        "sabotage",
        author(
          "As each round ends, the attacker puts a counter on every marker that it controls (S6). The defender strips one of those counters, if there is one, from every marker that it controls.",
        ),
        author(
          "When the game ends, the attacker scores 1 VP for each counter left, and the defender 1 VP for each that it stripped.",
        ),
      ),
    ],
  };
}

function written(options: Options): Book {
  return {
    id: "missions",
    title: "Secret missions",
    summary:
      "Six missions that give each side its own way to win the Might game. Pick yours in secret, and work out your opponent's from the way they play: you can score from those too.",
    credit: {
      author: "the East London Fellowship",
      work: "draft missions for a science-fiction wargame, 2016",
      site: "eastlondonfellowship.blogspot.com",
    },
    topics: [choosingTopic(options), termsTopic(options), missionsTopic(options)],
  };
}

export function missionsBook(options: Options): Book {
  return withDepartures(written(options), written(DEFAULT_OPTIONS));
}

export const MISSIONS_BOOK = missionsBook(DEFAULT_OPTIONS);

import { TURNING_ROUND, type MissionName } from "../missions/mission";
import { LANDING_DEPTH } from "../rules/mission-picks";
import { shareOf, type Options } from "../rules/options";
import { MISSION_RULES, MISSION_TITLES } from "./mission-names";
import { measureOfWorth, worthInWords } from "./mission-worth";

interface MissionCardWords {
  readonly title: string;
  /** The rule's id, such as "S10". */
  readonly rule: string;
  /** How whoever picked it scores. */
  readonly attacker: string;
  readonly defender: string;
  /** When it stops being secret, as a whole sentence. */
  readonly revealed: string;
}

const AT_THE_END = "Revealed when the game ends.";

function wording(name: MissionName, options: Options): Omit<MissionCardWords, "title" | "rule"> {
  const aShare = `1 VP for every ${worthInWords(shareOf(options), options)}`;
  const control = `more Might within ${options.shrineReach}″`;
  const turning = (moment: string): string =>
    options.rounds < TURNING_ROUND
      ? `Scores nothing: this game ends before round ${TURNING_ROUND}.`
      : `Revealed at the ${moment} of round ${TURNING_ROUND}.`;
  switch (name) {
    case "assassination":
      return {
        attacker: `As round ${TURNING_ROUND} starts, mark up to three enemy leaders. Each one killed after that scores its Command: 3, 2 or 1 VP.`,
        defender: `1 VP for each marked leader alive as a round starts, from round ${TURNING_ROUND + 1}, up to its Command in all.`,
        revealed: turning("start"),
      };
    case "no-quarter":
      return {
        attacker: `At the end, ${aShare} of enemies killed.`,
        defender: `The same: ${aShare} of enemies killed.`,
        revealed: AT_THE_END,
      };
    case "looters":
      return {
        attacker: `As each round ends, from round ${TURNING_ROUND}, 1 VP for each shrine controlled (${control}). May remove any controlled two rounds running.`,
        defender: "At the same moments, 1 VP for each shrine that the attacker doesn't control.",
        revealed: turning("end"),
      };
    case "hold-out":
      return {
        attacker: `At the end, ${aShare} of fighters wholly within its own ${options.deployDepth}″ deployment zone.`,
        defender: `At the end, ${aShare} of fighters wholly within the attacker's zone.`,
        revealed: AT_THE_END,
      };
    case "claim-lz":
      return {
        attacker: `Note a shrine at least ${LANDING_DEPTH}″ from your edge. As each round ends, ${aShare} of fighters wholly within ${options.landingRadius}″ of it.`,
        defender: `End the game with more ${measureOfWorth(options)} of fighters there than the attacker, and it loses all those VP.`,
        revealed: AT_THE_END,
      };
    case "sabotage":
      return {
        attacker: `As each round ends, put a counter on each shrine controlled (${control}). At the end, 1 VP for each counter left.`,
        defender:
          "As each round ends, strip a counter from each shrine controlled. At the end, 1 VP for each.",
        revealed: "Revealed with its first counter.",
      };
  }
}

/** A mission in the numbers of this game. */
export function missionCard(name: MissionName, options: Options): MissionCardWords {
  return { title: MISSION_TITLES[name], rule: MISSION_RULES[name], ...wording(name, options) };
}

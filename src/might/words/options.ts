import type { OptionWords } from "../../base/words/options";
import type { Options } from "../rules/options";

export const OPTION_WORDS = {
  points: { label: "Points", explanation: "The most that a warband may cost.", rule: "M2" },
  startingFate: {
    label: "Starting Fate",
    explanation: "The Fate that each player begins with.",
    rule: "M10",
  },
  rounds: { label: "Rounds", explanation: "How many rounds the game lasts.", rule: "M14" },
  moveAfterAttack: {
    label: "Move after attacking",
    explanation: "A fighter that has attacked may move with the actions it has left.",
    rule: "M17",
  },
  range: {
    label: "Shooting range",
    explanation: "How many inches a shot can reach. Without a limit, it crosses the board.",
    rule: "M24",
    blank: "No limit",
  },
  fury: {
    label: "Fury",
    explanation: "When Berserkers and Monsters get their extra +1 to hit.",
    rule: "M28",
    values: { charge: "On a charge", melee: "In any melee", always: "On every attack" },
  },
  criticals: {
    label: "Critical hits",
    explanation: "Two natural 6s in one attack halve the target's Might once more.",
    rule: "M35",
  },
  traits: {
    label: "Warband traits",
    explanation: "Each warband takes one trait, which bends a rule for it.",
    rule: "M36",
  },
  killVp: { label: "VP a kill", explanation: "What each enemy killed is worth at the end.", rule: "M34" },
  fateVp: { label: "VP a Fate", explanation: "What each Fate still held is worth at the end.", rule: "M34" },
  shrineReach: {
    label: "Shrine reach",
    explanation: "How many inches from a shrine a fighter earns its Fate.",
    rule: "M15",
  },
  pointsA: {
    label: "First side’s points",
    explanation: "A handicap: its own limit on points.",
    rule: "M2",
    blank: "The same",
  },
  pointsB: {
    label: "Second side’s points",
    explanation: "A handicap: its own limit on points.",
    rule: "M2",
    blank: "The same",
  },
  startingFateA: {
    label: "First side’s Fate",
    explanation: "A handicap: its own starting Fate.",
    rule: "M10",
    blank: "The same",
  },
  startingFateB: {
    label: "Second side’s Fate",
    explanation: "A handicap: its own starting Fate.",
    rule: "M10",
    blank: "The same",
  },
  waiveLimits: {
    label: "Waive the warband limits",
    explanation: "Both players agree to overlook points, numbers and rarity, so that a draft can be played.",
    rule: "M2",
  },
  missions: {
    label: "Missions",
    explanation: "Each side plays for missions of its own, picked in secret or agreed in the open.",
    rule: "S1",
    values: { none: "None", competitive: "Secret", themed: "Themed" },
  },
  standardVp: {
    label: "Fate and kills score too",
    explanation: "Adds the usual VP for Fate and kills to those from missions.",
    rule: "S4",
  },
  share: {
    label: "Points a VP",
    explanation:
      "How many points of fighters make 1 VP in a mission. Usually a tenth of the warband's limit.",
    rule: "S7",
    blank: "A tenth",
  },
  landingRadius: {
    label: "Landing radius",
    explanation: "How many inches Claim LZ's landing zone reaches from its shrine.",
    rule: "S14",
  },
} as const satisfies Record<keyof Options, OptionWords> & {
  fury: { values: Record<Options["fury"], string> };
  missions: { values: Record<Options["missions"], string> };
};

import type { Options } from "../../rules/might/options";

export interface OptionWords {
  readonly label: string;
  readonly explanation: string;
  readonly rule: string;
}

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
} as const satisfies Record<keyof Options, OptionWords> & {
  fury: { values: Record<Options["fury"], string> };
};

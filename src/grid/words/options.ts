import type { OptionWords } from "../../base/words/options";
import type { StatName } from "../rules/force";
import type { Options } from "../rules/options";

/** `size` is kept by the map, and the rest by the options. */
export const OPTION_WORDS = {
  size: { label: "Board size", explanation: "How many squares there are along each edge.", rule: "G2" },
  hitAndRun: {
    label: "Hit and run",
    explanation: "A figure that has attacked may move freely, even away from an enemy beside it.",
    rule: "G7",
  },
  target: { label: "Points to win", explanation: "The total that wins the game.", rule: "G11" },
  turnLimit: {
    label: "Turn limit",
    explanation: "After this many game turns the higher total wins, and level is a draw.",
    rule: "G11",
  },
} as const satisfies Record<keyof Options | "size", OptionWords>;

export const STAT_WORDS = {
  speed: { label: "Speed", explanation: "How many squares it can move.", rule: "G6" },
  range: { label: "Range", explanation: "How many squares away it can attack.", rule: "G8" },
  attack: { label: "Attack", explanation: "Added to its die when it attacks.", rule: "G10" },
  defence: { label: "Defence", explanation: "Added to its die when it is attacked.", rule: "G10" },
  life: { label: "Life", explanation: "How much damage it takes to slay it.", rule: "G10" },
} as const satisfies Record<StatName, OptionWords>;

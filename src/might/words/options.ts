import type { OptionWords } from "../../base/words/options";
import type { ClassNumber } from "../rules/option-bounds";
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
    explanation: "When a class with fury gets its bonus to hit.",
    rule: "M28",
    values: { charge: "On a charge", melee: "In any melee", always: "On every attack" },
  },
  criticals: {
    label: "Critical hits",
    explanation: "Enough natural 6s in one attack do extra harm.",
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
  classes: {
    label: "Classes",
    explanation: "The author’s classes rewritten, and classes of your own.",
    rule: "H1",
  },
  surcharge: {
    label: "Surcharge",
    explanation: "Points that every fighter costs on top of its Might.",
    rule: "H2",
  },
  maxFighters: { label: "Most fighters", explanation: "How many fighters a warband may have.", rule: "H2" },
  maxRare: { label: "Most Rare fighters", explanation: "How many of them may be Rare.", rule: "H2" },
  minBasicPercent: {
    label: "Least Basic share",
    explanation: "The percentage of a warband’s fighters that must be Basic.",
    rule: "H2",
  },
  needs: {
    label: "Attack table",
    explanation: "What a die needs, from the weakest attacker to the strongest.",
    rule: "H3",
  },
  chargeBonus: { label: "Charge bonus", explanation: "Added to each die of a charge.", rule: "H4" },
  furyBonus: { label: "Fury bonus", explanation: "Added to each die of an attack with fury.", rule: "H4" },
  closeShotBonus: {
    label: "Close shot bonus",
    explanation: "Added to each die of a close shot.",
    rule: "H4",
  },
  coverPenalty: {
    label: "Cover penalty",
    explanation: "Taken from each die of a shot at a target in cover.",
    rule: "H4",
  },
  defendPenalty: {
    label: "Defence penalty",
    explanation: "Taken from each die of an attack on a defender.",
    rule: "H4",
  },
  closeShotRange: {
    label: "Close shot range",
    explanation: "How many inches count as a close shot.",
    rule: "H4",
  },
  mightPerHit: { label: "Might a hit", explanation: "What each hit costs the target.", rule: "H5" },
  hitsToHalve: {
    label: "Hits to halve",
    explanation: "So many hits halve the target’s Might instead, if that costs it more.",
    rule: "H5",
    blank: "Never",
  },
  criticalSixes: {
    label: "Sixes for a critical",
    explanation: "How many natural 6s make an attack critical.",
    rule: "H6",
  },
  criticalEffect: {
    label: "A critical",
    explanation: "What a critical attack does.",
    rule: "H6",
    values: { halve: "Halves once more", extraHits: "Counts each 6 as two hits", kill: "Kills" },
  },
  shrineCount: {
    label: "Shrines",
    explanation: "How many shrines there are, with the centre’s.",
    rule: "H7",
  },
  mirroredShrines: {
    label: "Mirrored shrines",
    explanation: "Each shrine placed brings a twin, opposite it through the centre.",
    rule: "H7",
  },
  edgePick: {
    label: "Who picks the edge",
    explanation: "That player also deploys first.",
    rule: "H8",
    values: { lastShrine: "Whoever placed the last shrine", otherPlayer: "The other player" },
  },
  deployDepth: {
    label: "Deployment depth",
    explanation: "How many inches from its edge a side may deploy.",
    rule: "H8",
  },
} as const satisfies Record<keyof Options, OptionWords> & {
  fury: { values: Record<Options["fury"], string> };
  missions: { values: Record<Options["missions"], string> };
  criticalEffect: { values: Record<Options["criticalEffect"], string> };
  edgePick: { values: Record<Options["edgePick"], string> };
};

export const CLASS_FIELD_LABELS: Readonly<Record<ClassNumber, string>> = {
  speed: "Speed",
  base: "Base",
  range: "Range",
  surcharge: "Surcharge",
  armour: "Armour",
  regeneration: "Regeneration",
  extraActions: "Extra actions",
};

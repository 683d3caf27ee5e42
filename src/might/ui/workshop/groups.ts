import type { Options } from "../../rules/options";
import { MISSION_SETTINGS } from "../../store/options-draft";
import type { PlainOption } from "./OptionField";

export const GROUPS = ["Attacks", "Damage", "Warbands", "The game", "Set-up", "Missions"] as const;

export type Group = (typeof GROUPS)[number];

/** By option, so that a new one can't be left off the screen. */
const GROUP_OF: Readonly<Record<PlainOption, Group>> = {
  chargeBonus: "Attacks",
  furyBonus: "Attacks",
  fury: "Attacks",
  closeShotBonus: "Attacks",
  closeShotRange: "Attacks",
  range: "Attacks",
  coverPenalty: "Attacks",
  defendPenalty: "Attacks",
  moveAfterAttack: "Attacks",
  mightPerHit: "Damage",
  hitsToHalve: "Damage",
  criticals: "Damage",
  criticalSixes: "Damage",
  criticalEffect: "Damage",
  points: "Warbands",
  surcharge: "Warbands",
  maxFighters: "Warbands",
  maxRare: "Warbands",
  minBasicPercent: "Warbands",
  traits: "Warbands",
  pointsA: "Warbands",
  pointsB: "Warbands",
  waiveLimits: "Warbands",
  rounds: "The game",
  startingFate: "The game",
  shrineReach: "The game",
  killVp: "The game",
  fateVp: "The game",
  startingFateA: "The game",
  startingFateB: "The game",
  shrineCount: "Set-up",
  mirroredShrines: "Set-up",
  edgePick: "Set-up",
  deployDepth: "Set-up",
  missions: "Missions",
  standardVp: "Missions",
  share: "Missions",
  landingRadius: "Missions",
};

export function optionsIn(group: Group, { missions }: Pick<Options, "missions">): PlainOption[] {
  return (Object.keys(GROUP_OF) as PlainOption[]).filter(
    (option) => GROUP_OF[option] === group && (missions !== "none" || !MISSION_SETTINGS.includes(option)),
  );
}

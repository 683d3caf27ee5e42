import { count } from "../numbers";

export const MEASURES = {
  hits: { title: "Attack dice, before Fate", gain: "hit", roll: "die", rolls: "dice" },
  actions: { title: "Action dice, before Fate", gain: "action", roll: "die", rolls: "dice" },
  "roll-offs": { title: "Roll-offs, before Fate", gain: "win", roll: "roll-off", rolls: "roll-offs" },
  criticals: { title: "Criticals, before Fate", gain: "critical", roll: "attack", rolls: "attacks" },
  damage: { title: "Attacks", gain: "damage", roll: "attack", rolls: "attacks" },
  activations: { title: "Roll-offs", gain: "activation", roll: "roll-off", rolls: "roll-offs" },
} as const;

export type Measure = keyof typeof MEASURES;

/** What one side got from one kind of roll. */
export interface Fortune {
  readonly rolls: number;
  readonly got: number;
  readonly expected: number;
  /** That the same rolls would give as much or more; or, if it got less than expected, as little or less. */
  readonly chance: number;
}

const RAREST = 10_000;

function howOften(chance: number): string {
  if (chance < 1 / RAREST) return "under 1 game in 10,000";
  if (chance > 0.3) return `about ${Math.round(chance * 10)} games in 10`;
  const games = Number((1 / chance).toPrecision(2));
  return `about 1 game in ${Math.round(games).toLocaleString("en-GB")}`;
}

export function fortuneFigures(measure: Measure, { rolls, got, expected }: Fortune): string {
  const words = MEASURES[measure];
  const gained = count(got, words.gain, measure === "damage" ? words.gain : undefined);
  return `${gained} from ${count(rolls, words.roll, words.rolls)}, ${expected.toFixed(1)} expected`;
}

export function fortuneVerdict({ got, expected, chance }: Fortune): string {
  if (chance > 0.2) return "Ordinary";
  const [luck, way] = got > expected ? ["lucky", "good"] : ["unlucky", "bad"];
  const degree = chance > 0.05 ? "A little" : chance > 0.01 ? "Very" : "Remarkably";
  return `${degree} ${luck}: this ${way} in ${howOften(chance)}`;
}

/** How far above or below expectation, such as "+2.5". */
export function fortuneSwing({ got, expected }: Fortune): string {
  const size = Math.abs(got - expected).toFixed(1);
  return Number(size) === 0 ? size : `${got > expected ? "+" : "−"}${size}`;
}

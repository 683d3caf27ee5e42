import type { Bot, Decision } from "./bot";
import type { Random } from "./dice";
import type { GameTypes } from "./game";
import { must } from "./result";
import type { Side } from "./side";

/** How the game should end for one side, if both play about equally well from here. */
export interface Outlook {
  /** Its expected score, with a draw as half. */
  readonly chance: number;
  /** Its expected lead in points at the end. */
  readonly margin: number;
}

export interface Choice<G extends GameTypes> extends Decision<G> {
  /** Over every way that its dice can fall. */
  readonly outlook: Outlook;
}

/** The learned judgement of one game. Each question takes `side`'s view, and is answered for that side. */
export interface Judge<G extends GameTypes> {
  /** At a glance, with no search. It is at its best between activations. */
  outlook(view: G["state"], side: Side): Outlook;
  /** What Master weighs when the decision is `side`'s. The first is what it plays. */
  choices(view: G["state"], side: Side, random: Random): readonly Choice<G>[];
  /** Of playing this legal command and carrying on well, before any dice. Compare it only with another weighing. */
  weigh(view: G["state"], side: Side, command: G["command"], random: Random): Outlook;
}

export function reversed({ chance, margin }: Outlook): Outlook {
  return { chance: 1 - chance, margin: 0 - margin };
}

/** The weights should add up to 1. Some may be negative, to add a difference between two outlooks to a third. */
export function blend(parts: readonly (readonly [weight: number, outlook: Outlook])[]): Outlook {
  let [chance, margin] = [0, 0];
  for (const [weight, outlook] of parts) {
    chance += weight * outlook.chance;
    margin += weight * outlook.margin;
  }
  return { chance: Math.min(1, Math.max(0, chance)), margin };
}

export function meanOf(outlooks: readonly Outlook[]): Outlook {
  return blend(outlooks.map((each) => [1 / outlooks.length, each]));
}

export function playerOf<G extends GameTypes>(judge: Judge<G>): Bot<G> {
  return (view, side, random) => must(judge.choices(view, side, random)[0], "choice");
}

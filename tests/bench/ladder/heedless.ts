// Veteran without the one idea that a rung teaches. What it then loses is what the battle pays for the idea.
import type { Bot } from "../../../src/base/core/bot";
import { pick } from "../../../src/base/core/dice";
import type { Side } from "../../../src/base/core/side";
import { veteran } from "../../../src/might/bots/veteran";
import { EDGES } from "../../../src/might/rules/board";
import type { Profile } from "../../../src/might/rules/classes";
import { ready } from "../../../src/might/rules/fighters";
import type { Might } from "../../../src/might/rules/game";
import type { Options } from "../../../src/might/rules/options";
import type { State } from "../../../src/might/rules/state";

/** It plays the real game, but is shown another. */
function seeing(distort: (view: State) => State): Bot<Might> {
  return (view, side, random) => veteran(distort(view), side, random);
}

function believing(options: Partial<Options>): Bot<Might> {
  return seeing((view) => ({ ...view, options: { ...view.options, ...options } }));
}

function withProfiles(view: State, side: Side, change: Partial<Profile>): State {
  const fighters = view.fighters.map((fighter) =>
    fighter.side === side ? { ...fighter, profile: { ...fighter.profile, ...change } } : fighter,
  );
  return { ...view, fighters };
}

/** For fighters that can't shoot. Where it would charge, it stays and waits for the enemy's. */
const waiting: Bot<Might> = (view, side, random) => {
  const decision = veteran(view, side, random);
  const [first, second] = decision.commands;
  const charges = first?.kind === "move" && second?.kind === "attack";
  return charges ? veteran(withProfiles(view, side, { speed: 0.001 }), side, random) : decision;
};

/** By the rung's id. */
export const HEEDLESS: Readonly<Record<string, Bot<Might>>> = {
  shrines: seeing((view) => ({ ...view, looted: view.shrines.map((_, index) => index + 1) })),
  charge: waiting,
  targets: seeing((view) => withProfiles(view, "A", { anyTarget: false })),
  fate: seeing((view) => ({ ...view, fate: { ...view.fate, A: 0 } })),
  cover: seeing((view) => withProfiles(view, "B", { shoots: false })),
  finish: believing({ killVp: 0 }),
  screen: seeing((view) =>
    withProfiles(withProfiles(view, "B", { anyTarget: true }), "A", { defends: false }),
  ),
  edge: (view, side, random) =>
    view.step.kind === "edge"
      ? { commands: [{ kind: "pick-edge", edge: pick(EDGES, random) }] }
      : veteran(view, side, random),
  mission: seeing((view) => ({ ...view, missions: [], options: { ...view.options, missions: "none" } })),
  citadel: (view, side, random) =>
    view.step.kind === "activate"
      ? { commands: [{ kind: "activate", fighter: pick(ready(view, side), random).id }] }
      : veteran(view, side, random),
};

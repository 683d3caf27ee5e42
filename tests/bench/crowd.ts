import { distance } from "../../src/base/geometry/point";
import { stateOf, type Match } from "../../src/base/match/match";
import { TEMPLE_MEADOW } from "../../src/might/content/battlefields";
import { QUICK_SETUP } from "../../src/might/content/setup";
import { turnOf } from "../../src/might/rules/activation";
import { ready } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import { routerFor } from "../../src/might/rules/route";
import type { Standing, Step } from "../../src/might/rules/state";
import type { Warband } from "../../src/might/rules/warband";
import { after, deployed } from "../might/files/played";
import { allowed } from "../might/rules/scenario";

const CLASSES = ["soldier", "warrior", "beast", "soldier"] as const;

function sixteen(name: string): Warband {
  const fighters = Array.from({ length: 16 }, (_, index) => CLASSES[index % CLASSES.length]!);
  return { name, fighters: fighters.map((kind) => ({ name: kind, class: kind, might: 6 })) };
}

const SETUP = {
  ...QUICK_SETUP,
  battlefield: { ...TEMPLE_MEADOW, terrain: TEMPLE_MEADOW.terrain.slice(0, 12) },
  warbands: { A: sixteen("South"), B: sixteen("North") },
};

function advanced(match: Match<Might>): Match<Might> {
  const state = stateOf(match);
  const { step } = state;
  if (step.kind === "roll-off-due") return after(match, { kind: "roll-off" });
  if (step.kind === "roll-off") return after(match, { kind: "accept" });
  if (step.kind === "activate")
    return after(match, { kind: "activate", fighter: ready(state, step.side)[0]!.id });
  const turn = allowed(turnOf(state));
  const { x, y } = turn.fighter.at;
  const route = routerFor(state, turn).to({ x, y: (y + 12) / 2 });
  const moved = route ? after(match, { kind: "move", path: route.move.path.slice(1) }) : match;
  return stateOf(moved).step.kind === "act" ? after(moved, { kind: "end" }) : moved;
}

const faceOf = (step: Step) => (step.kind === "act" ? step.activation.die.face : 0);

/**
 * Sixteen a side among twelve pieces of terrain, after a round of closing in. The fighter is the ready soldier
 * nearest the middle, and will roll a 6: it can shoot at anyone, and has the most bands.
 */
export function crowdedGame(): { match: Match<Might>; fighter: Standing } {
  for (let seed = 1; ; seed++) {
    let match = deployed("crowd", seed, SETUP);
    while (stateOf(match).round < 2 || stateOf(match).step.kind !== "activate") match = advanced(match);
    const state = stateOf(match);
    const out = ({ at }: Standing) => distance(at, { x: 12, y: 12 });
    const fighter = ready(state, "side" in state.step ? state.step.side : "A")
      .filter((each) => each.class === "soldier")
      .sort((one, other) => out(one) - out(other))[0]!;
    if (faceOf(stateOf(after(match, { kind: "activate", fighter: fighter.id })).step) === 6)
      return { match, fighter };
  }
}

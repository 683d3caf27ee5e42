import { distance } from "../../src/base/geometry/point";
import { boxPolygon } from "../../src/base/geometry/shape";
import { stateOf, type Match } from "../../src/base/match/match";
import { TEMPLE_MEADOW } from "../../src/might/content/battlefields";
import { QUICK_SETUP } from "../../src/might/content/setup";
import { MAX_PIECES } from "../../src/might/files/setup";
import { turnOf } from "../../src/might/rules/activation";
import { ready } from "../../src/might/rules/fighters";
import type { Might } from "../../src/might/rules/game";
import { routerFor } from "../../src/might/rules/route";
import type { Standing, Step } from "../../src/might/rules/state";
import { LOOKS, TERRAIN_KINDS, type Piece } from "../../src/might/rules/terrain";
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

/** As many as a battlefield may hold: small pieces of every kind, in rows between the deployment zones. */
const CLUTTER = Array.from({ length: MAX_PIECES }, (_, index): Piece => {
  const kind = TERRAIN_KINDS[(index + Math.floor(index / 10)) % TERRAIN_KINDS.length]!;
  const [x, y] = [1.2 + 2.4 * (index % 10), 6 + 2.4 * Math.floor(index / 10)];
  const shape =
    index % 3 === 0
      ? { centre: { x, y }, radius: 0.5 }
      : boxPolygon({ left: x - 0.45, top: y - 0.45, right: x + 0.45, bottom: y + 0.45 });
  return { kind, look: LOOKS[kind][0], shape };
});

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

function closedIn(from: Match<Might>): Match<Might> {
  let match = from;
  while (stateOf(match).round < 2 || stateOf(match).step.kind !== "activate") match = advanced(match);
  return match;
}

/** Sixteen a side among sixty pieces of terrain, after a round of closing in. */
export function clutteredGame(): Match<Might> {
  return closedIn(deployed("clutter", 1, { ...SETUP, battlefield: { ...TEMPLE_MEADOW, terrain: CLUTTER } }));
}

const faceOf = (step: Step) => (step.kind === "act" ? step.activation.die.face : 0);

/**
 * Sixteen a side among twelve pieces of terrain, after a round of closing in. The fighter is the ready soldier
 * nearest the middle, and will roll a 6: it can shoot at anyone, and has the most bands.
 */
export function crowdedGame(): { match: Match<Might>; fighter: Standing } {
  for (let seed = 1; ; seed++) {
    const match = closedIn(deployed("crowd", seed, SETUP));
    const state = stateOf(match);
    const out = ({ at }: Standing) => distance(at, { x: 12, y: 12 });
    const fighter = ready(state, "side" in state.step ? state.step.side : "A")
      .filter((each) => each.class === "soldier")
      .sort((one, other) => out(one) - out(other))[0]!;
    if (faceOf(stateOf(after(match, { kind: "activate", fighter: fighter.id })).step) === 6)
      return { match, fighter };
  }
}

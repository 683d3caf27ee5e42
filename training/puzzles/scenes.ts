import { pick, seededRandom } from "../../src/base/core/dice";
import { perSide } from "../../src/base/core/side";
import { playOut } from "../../src/lab/run/game/play";
import { veteran } from "../../src/might/bots/veteran";
import { BATTLEFIELDS } from "../../src/might/content/battlefields";
import {
  DEFENDING,
  READY,
  setupOf,
  SPENT,
  stateIn,
  type Pairing,
  type Scene,
} from "../../src/might/content/puzzles/scene";
import { WARBANDS } from "../../src/might/content/warbands";
import { mightRecords } from "../../src/might/records";
import { radiusOf } from "../../src/might/rules/classes";
import { gapBetween, standing } from "../../src/might/rules/fighters";
import type { State, StepOf } from "../../src/might/rules/state";
import { impassableAt } from "../../src/might/rules/terrain";

export const hundredths = (value: number): number => Math.round(value * 100) / 100;

function pairingFor(seed: number): Pairing {
  const random = seededRandom(seed);
  const A = pick(WARBANDS, random);
  const others = WARBANDS.filter((each) => each !== A);
  return { battlefield: pick(BATTLEFIELDS, random).id, warbands: { A: A.id, B: pick(others, random).id } };
}

function sceneOf(pairing: Pairing, state: State, { activation }: StepOf<"act">): Scene {
  return {
    ...pairing,
    round: state.round,
    fate: state.fate,
    edges: state.edges,
    shrines: state.shrines.map(({ x, y }) => [x, y].map(hundredths)),
    fighters: state.fighters.map(({ might, at, activated, defending }) => {
      const stances = READY + (activated ? SPENT : 0) + (defending ? DEFENDING : 0);
      return at ? [might, hundredths(at.x), hundredths(at.y), stances] : [];
    }),
    active: activation.fighter,
    face: activation.die.face,
  };
}

/** Rounding can push a base into whatever it touched. */
function isSound(scene: Scene): boolean {
  const state = stateIn(scene);
  const fighters = standing(state);
  return fighters.every(
    (fighter, index) =>
      !impassableAt(state.terrain, fighter.at, radiusOf(fighter)) &&
      fighters.slice(0, index).every((other) => gapBetween(fighter, other) >= 0),
  );
}

/** Each moment of a game between Veterans at which an action die has just been rolled, by its command's number. */
export function scenesOfGame(seed: number): { at: number; scene: Scene }[] {
  const pairing = pairingFor(seed);
  const { outcomes, commands, fault } = playOut(
    mightRecords,
    setupOf(pairing),
    perSide(() => veteran),
    seed,
  );
  if (fault) throw new Error(`Seed ${seed}: ${fault.detail}`);
  return outcomes.flatMap(({ state }, at) => {
    if (state.step.kind !== "act" || commands[at - 1]?.kind !== "activate") return [];
    const scene = sceneOf(pairing, state, state.step);
    return isSound(scene) ? [{ at, scene }] : [];
  });
}

import { SIDES } from "../../base/core/side";
import { blow, directorOf, show, slid, tumbled, type Beat } from "../../shared/table/motion/beats";
import { figureOf, isStanding, standing } from "../rules/figures";
import { grid } from "../rules/game";
import { isAdjacent } from "../rules/square";
import type { Event, EventOf, State } from "../rules/types";
import { centreOf, RADIUS, tokenOf } from "./marks/tokens";

const SILENCE: Beat = { cues: [], wait: 0 };

function attacked({ attack, damage, lifeLeft }: EventOf<"attacked">, before: State): Beat {
  const [attacker, target] = [figureOf(before, attack.attacker), figureOf(before, attack.target)];
  if (!isStanding(attacker) || !isStanding(target)) return SILENCE;
  const wound = damage > 0 ? ({ text: `−${damage}`, tone: "bad", kills: lifeLeft === 0 } as const) : null;
  const dice = tumbled(SIDES);
  const { cues, wait } = blow(
    tokenOf(before, attacker),
    tokenOf(before, target),
    attack.distance === 1,
    wound,
  );
  return {
    cues: [...dice.cues, ...cues.map((cue) => ({ ...cue, delay: dice.wait + cue.delay }))],
    wait: dice.wait + wait,
  };
}

function scored({ figures }: EventOf<"scored">, state: State): Beat {
  const scorers = standing(state).filter(({ id, side }) => figures[side].includes(id));
  const cues = scorers.flatMap(({ at, side }) => [
    ...state.map.objectives
      .filter((objective) => isAdjacent(objective, at))
      .map((objective) =>
        show(0, 600, { kind: "flow", from: centreOf(objective), to: centreOf(at), tone: "fate" }),
      ),
    show(300, 1000, { kind: "text", at: centreOf(at), clearance: RADIUS, text: "+1", tone: side }),
  ]);
  return cues.length > 0 ? { cues: [...cues, { delay: 0, sound: "fate" }], wait: 600 } : SILENCE;
}

/** Every roll is of one die a side, so each die goes by its side's name. */
function beatOf(event: Event, before: State, after: State): Beat {
  switch (event.kind) {
    case "rolled-off":
      return tumbled(SIDES);
    case "moved":
      return slid(event.figure, event.path.map(centreOf), 1.5 * (event.path.length - 1));
    case "attacked":
      return attacked(event, before);
    case "scored":
      return scored(event, after);
    case "game-over":
      return { cues: [{ delay: 0, sound: "victory" }], wait: 0 };
    default:
      return SILENCE;
  }
}

export const cuesFrom = directorOf(grid, beatOf);
